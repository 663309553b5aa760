// PIPELENS_MONKEY_ACTIONS and PIPELENS_MONKEY_SEED set the length and the first episode's seed; each further
// episode takes the next seed. Animations and workers go by the clock, so a seed repeats a run only roughly.
#include "tests/window/monkey/monkey.h"
#include "ui/gl/offscreen.h"

#include <QTest>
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

void expectNoGrowth(const Holdings& before, const Holdings& after) {
    QString grown;
    for (const auto& [name, count] : after.objectsByClass.asKeyValueRange()) {
        if (count > before.objectsByClass[name])
            grown += QString(" %1 +%2").arg(name).arg(count - before.objectsByClass[name]);
    }
    EXPECT_LE(after.objects, before.objects + 40) << grown.toStdString();
    EXPECT_LE(after.megabytes, before.megabytes + 16);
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

    // The libraries' caches take some 15,000 actions to fill, so a short run says nothing about growth.
    const bool longRun = actions >= 30'000;
    std::optional<Holdings> halfWay;
    for (int done = 0; done < actions; ++seed) {
        const int count = std::min(episodeActions, actions - done);
        const QString flaw = monkey.playEpisode(seed, count);
        ASSERT_TRUE(flaw.isEmpty()) << flaw.toStdString() << '\n' << monkey.story().toStdString();
        done += count;
        const Holdings now = monkey.holdings();
        std::cout << "seed " << seed << ": " << done << " actions, " << now.objects << " objects, "
                  << now.megabytes << " MB" << std::endl; // NOLINT(performance-*)
        if (longRun && !halfWay && done >= actions / 2)
            halfWay = monkey.holdingsWithoutCaches();
    }
    if (halfWay) {
        const Holdings last = monkey.holdingsWithoutCaches();
        std::cout << "without caches: " << halfWay->megabytes << " MB half-way, " << last.megabytes
                  << " MB at the end\n";
        expectNoGrowth(*halfWay, last);
    }
}

TEST(Monkey, APostersMemoryIsGivenBack) {
    const Document document;
    const auto megabytes = [&] { return Holdings::now(document).megabytes; };
    if (!glIsSoftware() || megabytes() == 0)
        GTEST_SKIP() << "The driver's memory cannot be seen here.";
    ASSERT_FALSE(renderWithGl({.size = {4000, 4000}}).isNull());
    const double held = megabytes();
    // Colour and depth take 64 MB each.
    EXPECT_TRUE(QTest::qWaitFor([&] { return megabytes() < held - 120; },
                                int(std::chrono::milliseconds(4 * offscreenGlPatience).count())));
}

TEST(Monkey, SeesNanInPaintedText) {
    QLabel label("x = " + QString::number(std::nan("")));
    EXPECT_TRUE(flawInPaintingOf(label).contains("x = nan"));
    label.setText("information on a banana");
    EXPECT_TRUE(flawInPaintingOf(label).isEmpty());
}

} // namespace pipelens::test
