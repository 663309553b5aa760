#include "ui/widgets/export/export_form.h"

#include "core/base/limits.h"
#include "core/io/translate.h"
#include "ui/export/animation.h"
#include "ui/widgets/window/user_settings.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QSpinBox>

namespace pipelens {
namespace {

QVariant rememberedExportChoice(const char* name, const QVariant& fallback) {
    return userSettings().value(QString("export/") + name, fallback);
}

} // namespace

template <class Control>
Control* ExportForm::addRow(const char* name, const QString& label) {
    auto* control = new Control;
    control->setObjectName(name);
    control->setAccessibleName(label);
    const int row = rows_->rowCount();
    if constexpr (std::is_same_v<Control, QCheckBox>) {
        rows_->addWidget(control, row, 0, 1, 2);
    } else {
        auto* title = new QLabel(label);
        title->setBuddy(control);
        rows_->addWidget(title, row, 0);
        rows_->addWidget(control, row, 1);
    }
    return control;
}

QComboBox* ExportForm::addChoice(const char* name, const QString& label, const QStringList& items) {
    auto* box = addRow<QComboBox>(name, label);
    box->addItems(items);
    return box;
}

QSpinBox* ExportForm::addNumber(const char* name, const QString& label, int min, int max, int value) {
    auto* box = addRow<QSpinBox>(name, label);
    box->setRange(min, max);
    box->setValue(rememberedExportChoice(name, value).toInt());
    return box;
}

QCheckBox* ExportForm::addSwitch(const char* name, const QString& label, bool on) {
    auto* box = addRow<QCheckBox>(name, label);
    box->setText(label);
    box->setChecked(rememberedExportChoice(name, on).toBool());
    return box;
}

ExportForm::ExportForm(Figure figure, std::function<void()> changed)
    : figure_(std::move(figure)), changed_(std::move(changed)), rows_(new QGridLayout(this)) {
    rows_->setContentsMargins({});
    QStringList stages;
    for (int stage = 0; stage < stageCount; ++stage)
        stages << toQString(stageTitle(Stage(stage)));
    content_ = addChoice("content", Tr::tr("Export"),
                         {Tr::tr("Picture"), Tr::tr("Sheet of all stages"), Tr::tr("The mesh alone"),
                          Tr::tr("Stage animation"), Tr::tr("Turntable"), Tr::tr("Vertex table"),
                          Tr::tr("Face table")});
    format_ = addChoice("format", Tr::tr("Format"), {});
    panels_ = addChoice("panels", Tr::tr("Panels"),
                        {Tr::tr("Both"), "OpenGL", "QPainter", Tr::tr("CPU rasteriser")});
    stage_ = addChoice("stage", Tr::tr("Stage"), stages);
    stage_->setCurrentIndex(int(figure_.view.stage()));
    background_ = addChoice("background", Tr::tr("Background"),
                            {Tr::tr("Light"), Tr::tr("Dark"), Tr::tr("Transparent")});
    background_->setCurrentIndex(int(figure_.background));
    width_ = addNumber("width", Tr::tr("Width"), 16, limits::exportSide, 1920);
    height_ = addNumber("height", Tr::tr("Height"), 16, limits::exportSide, 1080);
    fitHeight_ = addSwitch("fitHeight", Tr::tr("Fit the height to the figure"), true);
    lineScale_ = addNumber("lineScale", Tr::tr("Size of lines and text"), 50, 300, 100);
    lineScale_->setSingleStep(10);
    lineScale_->setSuffix(" %");
    seconds_ = addNumber("seconds", Tr::tr("Seconds"), 1, 120, int(ExportJob().seconds));
    framesPerSecond_ =
        addNumber("framesPerSecond", Tr::tr("Frames a second"), 1, 60, ExportJob().framesPerSecond);
    titles_ = addSwitch("titles", Tr::tr("Titles"), true);
    arithmetic_ = addSwitch("arithmetic", Tr::tr("The stage's sentence and matrices"), false);
    withScene_ = addSwitch("withScene", Tr::tr("Keep the scene in the picture"), true);
    note_ = new QLabel;
    note_->setWordWrap(true);
    rows_->addWidget(note_, rows_->rowCount(), 0, 1, 2);
    rows_->setRowStretch(rows_->rowCount(), 1);
    rows_->setColumnStretch(1, 1);
    offerFormats();
    refresh();

    const auto onChange = [this] {
        refresh();
        changed_();
    };
    connect(content_, &QComboBox::currentIndexChanged, this, [this] { offerFormats(); });
    for (const QComboBox* box : findChildren<QComboBox*>())
        connect(box, &QComboBox::currentIndexChanged, this, onChange);
    for (const QSpinBox* box : findChildren<QSpinBox*>())
        connect(box, &QSpinBox::valueChanged, this, onChange);
    for (const QCheckBox* box : findChildren<QCheckBox*>())
        connect(box, &QCheckBox::toggled, this, onChange);
}

ExportForm::Content ExportForm::content() const {
    return Content(content_->currentIndex());
}

void ExportForm::chooseFormat(const QString& suffix) {
    const QString format = suffix.toUpper();
    // A name that ends in .mp4 asks for a film, whatever the form said.
    for (const Content each : {content(), Content::Picture, Content::Stages, Content::Vertices}) {
        if (formatsOf(each).contains(format)) {
            content_->setCurrentIndex(int(each));
            format_->setCurrentText(format);
            return;
        }
    }
}

QString ExportForm::suffix() const {
    return format_->currentText().toLower();
}

QStringList ExportForm::formatsOf(Content content) {
    if (content >= Content::Vertices)
        return {"CSV"};
    if (content >= Content::Stages)
        return ffmpegProgram().isEmpty() ? QStringList{"PNG"} : QStringList{"MP4", "GIF", "PNG"};
    return {"PNG", "SVG", "PDF"};
}

void ExportForm::offerFormats() {
    const QSignalBlocker quiet(format_);
    const QString before = format_->currentText();
    format_->clear();
    format_->addItems(formatsOf(content()));
    if (content() < Content::Stages)
        format_->setCurrentText(before);
}

void ExportForm::showRow(QWidget& control, bool shown) {
    control.setVisible(shown);
    for (QLabel* title : findChildren<QLabel*>()) {
        if (title->buddy() == &control)
            title->setVisible(shown);
    }
}

void ExportForm::refresh() {
    const bool drawn = content() < Content::Vertices;
    const bool moving = drawn && content() >= Content::Stages;
    const bool dressed = drawn && content() != Content::Bare;
    const bool canCarryScene = drawn && !moving && suffix() == "png";
    const auto showIf = [&](bool shown, std::initializer_list<QWidget*> controls) {
        for (QWidget* control : controls)
            showRow(*control, shown);
    };
    showIf(drawn, {panels_, width_, height_, fitHeight_, lineScale_});
    showIf(content() == Content::Picture || content() == Content::Turntable, {stage_});
    showIf(dressed, {background_, titles_, arithmetic_});
    showIf(moving, {seconds_, framesPerSecond_});
    showIf(canCarryScene, {withScene_});

    height_->setEnabled(!fitHeight_->isChecked());
    if (fitHeight_->isChecked()) {
        const QSizeF shape = naturalSize(job().figure);
        height_->setValue(qRound(width_->value() * shape.height() / shape.width()));
    }
    note_->clear();
    if (canCarryScene && withScene_->isChecked())
        note_->setText(Tr::tr("Dropping the picture on Pipelens brings the scene back. It names mesh and "
                              "texture files, but holds neither their contents nor absolute paths."));
    else if (moving && ffmpegProgram().isEmpty())
        note_->setText(toQString(Text::tr("MP4 and GIF need the program ffmpeg; PNG frames do not")));
}

ExportJob ExportForm::job() const {
    ExportJob job{figure_, {width_->value(), height_->value()}, withScene_->isChecked()};
    job.motion = content() == Content::Stages      ? Motion::Stages
                 : content() == Content::Turntable ? Motion::Turntable
                                                   : Motion::None;
    job.seconds = seconds_->value();
    job.framesPerSecond = framesPerSecond_->value();
    job.faceTable = content() == Content::Faces;

    Figure& figure = job.figure;
    figure.panels = panelsOf(PanelChoice(panels_->currentIndex()));
    // The window may rest between two stages.
    if (stage_->currentIndex() != int(figure_.view.stage()))
        figure.view.position = stage_->currentIndex();
    figure.background = Background(background_->currentIndex());
    figure.lineScale = lineScale_->value() / 100.0;
    figure.titles = titles_->isChecked();
    figure.arithmetic = arithmetic_->isChecked();
    figure.allStages = content() == Content::Sheet;
    figure.bare = content() == Content::Bare;
    return job;
}

void ExportForm::remember() const {
    QSettings settings = userSettings();
    settings.beginGroup("export");
    for (const QSpinBox* box : findChildren<QSpinBox*>())
        settings.setValue(box->objectName(), box->value());
    for (const QCheckBox* box : findChildren<QCheckBox*>())
        settings.setValue(box->objectName(), box->isChecked());
}

} // namespace pipelens
