// The coarse grid's settings, the triangles played in order, and the selected pixel's history.
#include "core/io/translate.h"
#include "core/teach/pixel_story.h"
#include "ui/document/latest_job.h"
#include "ui/widgets/controls/parameter_form.h"
#include "ui/widgets/controls/small_parts.h"
#include "ui/widgets/tools/pixels/pixel_tools.h"
#include "ui/widgets/tools/tool_widget.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>

namespace pipelens {
namespace {

QString decimalList(std::initializer_list<double> values, int decimals) {
    QStringList words;
    for (const double value : values)
        words << QString::fromStdString(fixedNumber(value, decimals));
    return words.join(", ");
}

/// As the shader meant it, before it was multiplied by its alpha.
QColor straightColor(Rgba color) {
    return QColor::fromRgba(qUnpremultiply(qRgba(color.r, color.g, color.b, color.a)));
}

QString channelList(const QColor& color) {
    const QString channels = QString("%1, %2, %3").arg(color.red()).arg(color.green()).arg(color.blue());
    return color.alpha() == 255 ? channels : channels + QString(", α %1").arg(color.alpha());
}

QString eventLines(const PixelStory::Event& event, const Scene& scene) {
    const Fragment& fragment = event.fragment;
    const auto triple = [](const Vec3& weights) { return decimalList({weights.x, weights.y, weights.z}, 3); };
    QStringList lines;
    if (scene.objects.size() > 1)
        lines << QString::fromStdString(scene.objects[fragment.object].name).left(60);
    if (event.face) {
        const auto& [a, b, c] = fragment.vertices;
        lines << Tr::tr("Triangle %1 of face %2 (vertices %3, %4, %5)")
                     .arg(fragment.triangle)
                     .arg(*event.face)
                     .arg(a)
                     .arg(b)
                     .arg(c)
              << Tr::tr("weights %1").arg(triple(fragment.weights));
        if (scene.draw.interpolation == Interpolation::Perspective)
            lines << Tr::tr("corrected by 1/w: %1").arg(triple(fragment.perspectiveWeights));
    } else {
        lines << Tr::tr("Point or line %1").arg(fragment.triangle);
    }
    lines << "1/w " + decimalList({fragment.inverseW}, 4);
    if (fragment.uv)
        lines.back() += "    uv " + decimalList({fragment.uv->x, fragment.uv->y}, 3);

    const QString depth = QString::number(fragment.depth, 'g', 7),
                  before = QString::number(fragment.depthBefore, 'g', 7);
    const QString signs = scene.draw.depthFormat == DepthFormat::ReversedFloat ? "≥<" : "≤>";
    if (!scene.draw.depthTest)
        lines << Tr::tr("depth %1, not tested").arg(depth);
    else if (fragment.passed)
        lines << Tr::tr("depth %1: passes").arg(depth + ' ' + signs[0] + ' ' + before);
    else
        lines << Tr::tr("depth %1: fails").arg(depth + ' ' + signs[1] + ' ' + before);
    lines << Tr::tr("colour %1").arg(channelList(straightColor(fragment.color)));
    return lines.join(QChar::LineSeparator);
}

class PixelTool : public ToolWidget {
public:
    explicit PixelTool(Document& shown)
        : ToolWidget(shown), play_(new QPushButton), place_{new QSpinBox, new QSpinBox},
          history_(new QListWidget), summary_(namedLabel("pixelSummary")),
          job_([this](const Told& told) { showStory(told); }) {
        play_->setObjectName("playTriangles");
        connect(play_, &QPushButton::clicked, this, &PixelTool::playOrStop);
        history_->setObjectName("pixelHistory");
        history_->setAccessibleName(Tr::tr("The pixel's history"));
        history_->setAlternatingRowColors(true);
        history_->setWordWrap(true);
        history_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        history_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
        for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
            connect(history_, signal, this, [this](const QListWidgetItem* item) {
                const PixelStory::Event& event = story_.events[history_->row(item)];
                document.select(
                    {std::size_t(event.fragment.object), {}, event.face, document.selection().pixel});
            });
        }

        auto* row = new QHBoxLayout;
        row->addWidget(new QLabel(Tr::tr("Pixel")));
        for (const int axis : {0, 1}) {
            place_[axis]->setObjectName(axis == 0 ? "pixelColumn" : "pixelRow");
            place_[axis]->setAccessibleName(axis == 0 ? Tr::tr("Column") : Tr::tr("Row"));
            place_[axis]->setPrefix(axis == 0 ? "x " : "y ");
            place_[axis]->setKeyboardTracking(false);
            row->addWidget(place_[axis], 1);
            connect(place_[axis], &QSpinBox::valueChanged, this, [this] {
                const Size pixel(place_[0]->value(), place_[1]->value());
                document.changeView([&](ViewState& view) { view.selection.pixel = pixel; });
            });
        }
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(new ParameterForm(document, {"pixels.columns", "pixels.view", "draw.interpolation",
                                                       "pixels.edges", "pixels.centres", "draw.progress"}));
        layout->addWidget(play_);
        layout->addLayout(row);
        layout->addWidget(summary_);
        layout->addWidget(history_, 1);
    }

protected:
    void refresh() override {
        playing_ = playing_ && document.animating();
        play_->setText(playing_ ? Tr::tr("Stop") : Tr::tr("Play the triangles in order"));
        const ScenePtr& scene = document.scene();
        const Size grid = pixelGrid(*scene);
        const auto pixel = document.selection().pixel;
        for (const int axis : {0, 1}) {
            const QSignalBlocker quiet(place_[axis]);
            place_[axis]->setMaximum(grid[axis] - 1);
            if (const int wanted = pixel.value_or(grid / 2)[axis]; wanted != place_[axis]->value())
                place_[axis]->setValue(wanted);
        }
        if (const std::pair subject(scene, pixel); std::exchange(asked_, subject) != subject) {
            job_.request(
                [=] {
                    return Told{scene, pixel ? std::optional(pixelStory(scene, *pixel)) : std::nullopt};
                },
                pixel && scene->triangleCount() > mostInLightWork);
        }
    }

private:
    struct Told {
        ScenePtr scene;
        std::optional<PixelStory> story;
    };

    void playOrStop() {
        if (playing_) {
            document.stopAnimation();
        } else {
            const Scene& scene = *document.scene();
            const double from = scene.draw.progress < 1 ? scene.draw.progress : 0;
            const double whole = std::clamp(500.0 * double(scene.triangleCount()), 1500.0, 10'000.0);
            document.goToStage(Stage::Pixels);
            document.animate(play_->text(), int(whole * (1 - from)), [from](Scene& played, double fraction) {
                played.draw.progress = fraction < 1 ? glm::mix(from, 1.0, fraction) : 1;
            });
            playing_ = true;
        }
        refresh();
    }

    void showStory(const Told& told) {
        story_ = told.story.value_or(PixelStory());
        const int rows = int(story_.events.size());
        while (history_->count() > rows)
            delete history_->takeItem(rows);
        for (int row = 0; row < rows; ++row) {
            QListWidgetItem* item =
                row < history_->count() ? history_->item(row) : new QListWidgetItem(history_);
            item->setText(eventLines(story_.events[row], *told.scene));
            item->setData(Qt::DecorationRole, straightColor(story_.events[row].fragment.color));
        }
        if (!told.story)
            summary_->setText(Tr::tr("At the Pixels stage, click a pixel for its history."));
        else if (rows == 0)
            summary_->setText(Tr::tr("Nothing covers this pixel's centre."));
        else
            summary_->setText(Tr::tr("Fragments: %1. Final colour: %2.")
                                  .arg(story_.fragmentCount)
                                  .arg(channelList(straightColor(story_.finalColor))));
        if (story_.fragmentCount > story_.events.size())
            summary_->setText(summary_->text() + ' ' + Tr::tr("The first %1 are listed.").arg(rows));
    }

    QPushButton* play_;
    std::array<QSpinBox*, 2> place_;
    QListWidget* history_;
    QLabel* summary_;
    bool playing_ = false;
    std::pair<ScenePtr, std::optional<Size>> asked_;
    PixelStory story_;
    LatestJob<Told> job_;
};

} // namespace

QWidget* makePixelTool(Document& document) {
    return new PixelTool(document);
}

} // namespace pipelens
