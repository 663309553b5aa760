#include "core/io/translate.h"
#include "tests/support/paths.h"
#include "tests/support/scratch.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTranslator>
#include <QXmlStreamReader>
#include <gtest/gtest.h>

namespace pipelens {
namespace {

struct Phrase {
    QByteArray context;
    QString english;
};

/// Read from the code itself, so that a phrase which the translation files have never heard of counts too.
QList<Phrase> phrasesInTheCode() {
    const test::Scratch scratch;
    QProcess lupdate;
    lupdate.setWorkingDirectory(test::dataFile("../.."));
    lupdate.start(PIPELENS_LUPDATE, {"-I", ".", "app", "core", "ui", "-ts", scratch.path("all.ts")});
    EXPECT_TRUE(lupdate.waitForFinished(-1));
    QFile file(scratch.path("all.ts"));
    EXPECT_TRUE(file.open(QIODevice::ReadOnly));
    QList<Phrase> phrases;
    QByteArray context;
    for (QXmlStreamReader xml(&file); !xml.atEnd(); xml.readNext()) {
        if (xml.isStartElement() && xml.name() == u"name") {
            // These are the three contexts in which the program looks.
            const QString name = xml.readElementText();
            context = name == "ObjectName" ? "ObjectName" : name.endsWith("Tr") ? "Tr" : "pipelens::Text";
        } else if (xml.isStartElement() && xml.name() == u"source") {
            phrases << Phrase{context, xml.readElementText()};
        }
    }
    return phrases;
}

QStringList placeholdersIn(const QString& phrase) {
    QStringList found;
    for (const QRegularExpressionMatch& match : QRegularExpression("%[1-9]").globalMatch(phrase))
        found << match.captured();
    found.removeDuplicates();
    found.sort();
    return found;
}

TEST(Translations, CoverEveryPhraseAndKeepItsPlaceholders) {
    const QList<Phrase> phrases = phrasesInTheCode();
    ASSERT_GT(phrases.size(), 800);
    for (const QString language : {"ko", "zh"}) {
        QTranslator translator;
        ASSERT_TRUE(translator.load(":/translations/pipelens_" + language));
        for (const auto& [context, english] : phrases) {
            const QString translated = translator.translate(context, english.toUtf8());
            const std::string what = (language + ": " + english).toStdString();
            EXPECT_FALSE(translated.isEmpty()) << what;
            EXPECT_TRUE(translated.isEmpty() || placeholdersIn(translated) == placeholdersIn(english))
                << what;
        }
    }
}

} // namespace
} // namespace pipelens
