// PIPELENS_MONKEY_ACTIONS and PIPELENS_MONKEY_SEED set the length and the first episode's seed; each further
// episode takes the next seed. Animations and workers go by the clock, so a seed repeats a run only roughly.
#include "tests/window/monkey/monkey.h"

#include <QtWidgets>
#include <gtest/gtest.h>

#include <csignal>
#include <iostream>
#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/common_interface_defs.h>
#endif

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
/// Sanitizers lose track of the graphics driver once it is unloaded: its globals would look like leaks.
extern "C" int dlclose(void* /*library*/) noexcept {
    return 0;
}
#endif

namespace pipelens::test {
namespace {

constexpr int episodeActions = 250;
const Monkey* playingMonkey = nullptr;

int monkeySetting(const char* name, int usual) {
    return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : usual;
}

[[maybe_unused]] void tellStoryAndDie(int number) {
    std::signal(number, SIG_DFL);
#ifdef __SANITIZE_ADDRESS__
    __sanitizer_print_stack_trace();
#endif
    if (playingMonkey != nullptr)
        std::cerr << playingMonkey->story().toStdString() << '\n'; // NOLINT(bugprone-signal-handler)
    std::raise(number);
}

/// Caches fill and empty, so the least of the last episodes is compared with the most of the early ones. The
/// driver's cache of shaders takes 10,000 actions to fill, so a short run says nothing.
void expectNoGrowth(std::span<const Holdings> episodes) {
    const std::size_t third = episodes.size() / 3;
    if (third * episodeActions < 10'000)
        return;
    const auto early = episodes.first(episodes.size() - 2 * third);
    const auto late = episodes.last(third);
    const Holdings before = std::ranges::max(early, {}, &Holdings::objects);
    const Holdings after = std::ranges::min(late, {}, &Holdings::objects);
    QString grown;
    for (const auto& [name, count] : after.objectsByClass.asKeyValueRange()) {
        if (count > before.objectsByClass[name])
            grown += QString(" %1 +%2").arg(name).arg(count - before.objectsByClass[name]);
    }
    EXPECT_LE(after.objects, before.objects + 40) << grown.toStdString();
    EXPECT_LE(std::ranges::min(late, {}, &Holdings::megabytes).megabytes,
              std::ranges::max(early, {}, &Holdings::megabytes).megabytes + 16);
}

} // namespace

TEST(Monkey, CannotBreakTheWindow) {
    const int actions = monkeySetting("PIPELENS_MONKEY_ACTIONS", 6 * episodeActions);
    unsigned seed = monkeySetting("PIPELENS_MONKEY_SEED", 1);
    Monkey monkey({monkeySetting("PIPELENS_MONKEY_LARGE", Monkey::Habits().largeMeshOneIn),
                   qEnvironmentVariableIsSet("PIPELENS_MONKEY_ALOUD")});
    playingMonkey = &monkey;
    const auto forget = qScopeGuard([] { playingMonkey = nullptr; });
#ifdef __SANITIZE_THREAD__
    qputenv("PATH", "/no/ffmpeg"); // the sanitizer loses track of a thread that has started a process
#else
    std::signal(SIGABRT, tellStoryAndDie);
#endif
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__) // a sanitizer reports, and then aborts
    std::signal(SIGSEGV, tellStoryAndDie);
#endif

    std::vector<Holdings> episodes;
    for (int done = 0; done < actions; ++seed) {
        const int count = std::min(episodeActions, actions - done);
        const QString flaw = monkey.playEpisode(seed, count);
        ASSERT_TRUE(flaw.isEmpty()) << flaw.toStdString() << '\n' << monkey.story().toStdString();
        done += count;
        episodes.push_back(monkey.holdings());
        std::cout << "seed " << seed << ": " << done << " actions, " << episodes.back().objects
                  << " objects, " << episodes.back().megabytes << " MB" << std::endl; // NOLINT(performance-*)
    }
    expectNoGrowth(episodes);
}

TEST(Monkey, SeesNanInPaintedText) {
    QLabel label("x = " + QString::number(std::nan("")));
    EXPECT_TRUE(flawInPaintingOf(label).contains("x = nan"));
    label.setText("information on a banana");
    EXPECT_TRUE(flawInPaintingOf(label).isEmpty());
}

} // namespace pipelens::test
