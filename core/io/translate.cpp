#include "core/io/translate.h"

#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>
#include <QVariant>

namespace pipelens {
namespace {

constexpr const char* languageProperty = "pipelensLanguage";

QString supportedLanguage(const QString& code) {
    for (const QString& wanted : code.isEmpty() ? QLocale::system().uiLanguages() : QStringList{code}) {
        QString language = wanted.left(2).toLower();
        if (language == "en" || language == "ko" || language == "zh")
            return language;
    }
    return "en";
}

} // namespace

void installLanguage(const QString& code) {
    QCoreApplication* application = QCoreApplication::instance();
    const QString language = supportedLanguage(code);
    application->setProperty(languageProperty, language);
    qDeleteAll(application->findChildren<QTranslator*>(languageProperty, Qt::FindDirectChildrenOnly));
    if (language == "en")
        return;
    const QString qtFile =
        QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + (language == "zh" ? "zh_CN" : "ko");
    for (const QString& file : {qtFile, QString(":/translations/pipelens_" + language)}) {
        auto* translator = new QTranslator(application);
        translator->setObjectName(languageProperty);
        if (translator->load(file))
            QCoreApplication::installTranslator(translator);
    }
}

QString currentLanguage() {
    const QCoreApplication* application = QCoreApplication::instance();
    const QString language = application != nullptr ? application->property(languageProperty).toString() : "";
    return language.isEmpty() ? "en" : language;
}

QString toQString(const Text& text) {
    return QString::fromStdString(text.str([](const char* pattern) {
        return QCoreApplication::translate("pipelens::Text", pattern).toStdString();
    }));
}

} // namespace pipelens
