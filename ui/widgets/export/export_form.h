// The export dialog's choices.
#pragma once

#include "ui/export/export_file.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QGridLayout;
class QLabel;
class QSpinBox;

namespace pipelens {

class ExportForm : public QWidget {
public:
    /// `changed` is called after each of the user's changes.
    ExportForm(Figure figure, std::function<void()> changed);

    [[nodiscard]] ExportJob job() const;
    [[nodiscard]] QString suffix() const;
    /// Does nothing unless that format is on offer.
    void chooseFormat(const QString& suffix);

    /// Keeps the choices for the next time.
    void remember() const;

private:
    enum class Content { Picture, Sheet, Bare, Stages, Turntable, Vertices, Faces };

    template <class Control>
    Control* addRow(const char* name, const QString& label);
    QComboBox* addChoice(const char* name, const QString& label, const QStringList& items);
    QSpinBox* addNumber(const char* name, const QString& label, int min, int max, int value);
    QCheckBox* addSwitch(const char* name, const QString& label, bool on);
    [[nodiscard]] Content content() const;
    static QStringList formatsOf(Content content);
    void showRow(QWidget& control, bool shown);
    void offerFormats();
    void refresh();

    Figure figure_;
    std::function<void()> changed_;
    QGridLayout* rows_; ///< Qt 6.4's QFormLayout writes past its arrays once rows are hidden
    QComboBox *content_, *format_, *panels_, *stage_, *background_;
    QSpinBox *width_, *height_, *lineScale_, *seconds_, *framesPerSecond_;
    QCheckBox *fitHeight_, *titles_, *arithmetic_, *withScene_;
    QLabel* note_;
};

} // namespace pipelens
