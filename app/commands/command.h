// What a command is, and what all of them share.
#pragma once

#include "core/io/scene_file.h"
#include "core/io/translate.h"

#include <QCommandLineParser>

namespace pipelens {

enum ExitStatus { Done = 0, BadInput = 1, BadUsage = 2, Disagrees = 3 };

struct Command {
    QString name;
    QStringList operands; ///< such as FILE; one in brackets may be left out
    QString summary;
    QList<QCommandLineOption> options; ///< besides --help, --version, --lang and --software
    bool draws = false;                ///< it gets a QGuiApplication, though it needs no display
    /// `operands` does not include the command's name.
    ExitStatus (*run)(const QCommandLineParser& options, const QStringList& operands) = nullptr;
};

/// In the order of the help text.
std::vector<Command> commands();

Command renderCommand();
Command traceCommand();
Command infoCommand();

// Each of these writes one line on standard error.
ExitStatus badInput(const Problem& problem);
ExitStatus badUsage(const QString& message);
void printWarnings(const Loading& loading);

/// To standard output, in UTF-8.
ExitStatus printOutput(const std::function<bool(QIODevice&)>& write);
ExitStatus printOutput(const QString& text);

/// The place of an option's value in `choices`. For any other it prints the usage error and gives nothing.
std::optional<int> chosen(const QCommandLineParser& options, const QString& name, const QStringList& choices);
/// The same for a number.
std::optional<double> numberIn(const QCommandLineParser& options, const QString& name, double min,
                               double max);

} // namespace pipelens
