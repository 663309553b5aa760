#include "app/commands/command.h"
#include "app/commands/course_commands.h"

#include <QFile>
#include <QRegularExpression>

namespace pipelens {
namespace {

/// Names from files may hold line breaks, or codes that a terminal would obey.
void printErrorLine(QString line) {
    line.replace(QRegularExpression("[\\x00-\\x1f\\x7f-\\x9f]"), " ");
    std::fputs(("pipelens: " + line + '\n').toUtf8().constData(), stderr);
}

} // namespace

std::vector<Command> commands() {
    std::vector<Command> all = {
        renderCommand(),
        traceCommand(),
        infoCommand(),
    };
    std::ranges::move(courseCommands(), std::back_inserter(all));
    return all;
}

ExitStatus badInput(const Problem& problem) {
    printErrorLine(toQString(problem));
    return BadInput;
}

ExitStatus badUsage(const QString& message) {
    printErrorLine(Tr::tr("%1 (see pipelens --help)").arg(message));
    return BadUsage;
}

void printWarnings(const Loading& loading) {
    for (const Text& warning : loading.warnings)
        printErrorLine(Tr::tr("warning: %1").arg(toQString(warning)));
}

ExitStatus printOutput(const std::function<bool(QIODevice&)>& write) {
    QFile out;
    if (out.open(stdout, QIODevice::WriteOnly) && write(out) && out.flush())
        return Done;
    return badInput({Text::tr("the output cannot be written (%1)").arg(out.errorString().toStdString())});
}

ExitStatus printOutput(const QString& text) {
    return printOutput([&](QIODevice& out) { return out.write(text.toUtf8()) >= 0; });
}

std::optional<int> chosen(const QCommandLineParser& options, const QString& name,
                          const QStringList& choices) {
    if (const qsizetype index = choices.indexOf(options.value(name).toLower()); index >= 0)
        return int(index);
    badUsage(Tr::tr("--%1 takes one of %2, not “%3”").arg(name, choices.join(", "), options.value(name)));
    return std::nullopt;
}

std::optional<double> numberIn(const QCommandLineParser& options, const QString& name, double min,
                               double max) {
    bool isNumber = false;
    if (const double number = options.value(name).toDouble(&isNumber);
        isNumber && number >= min && number <= max)
        return number;
    badUsage(Tr::tr("--%1 takes a number from %2 to %3, not “%4”")
                 .arg(name, QString::number(min), QString::number(max), options.value(name)));
    return std::nullopt;
}

} // namespace pipelens
