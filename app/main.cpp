// Picks the window or a command, and starts no more of Qt than that needs.
#include "app/commands/command.h"
#include "ui/gl/offscreen.h"
#include "ui/widgets/window/run_window.h"
#include "ui/widgets/window/user_settings.h"

#include <QApplication>
#include <QFileInfo>
#include <QIcon>

namespace pipelens {
namespace {

ExitStatus showWindow(const QCommandLineParser& options, const QStringList& operands) {
    if (options.isSet("lang"))
        userSettings().setValue("language", currentLanguage());
    QApplication::setWindowIcon(QIcon(":/pipelens.svg"));
    return ExitStatus(runWindow(operands.value(0)));
}

/// The first argument that is no option names the command; anything else is a file for the window.
Command commandFor(const QStringList& arguments) {
    qsizetype first = 1;
    while (first < arguments.size() && arguments[first].startsWith('-'))
        first += arguments[first] == "--lang" ? 2 : 1;
    for (Command& command : commands()) {
        if (command.name == arguments.value(first))
            return std::move(command);
    }
    return {.operands = {"[FILE]"}, .summary = Tr::tr("Opens the window."), .draws = true, .run = showWindow};
}

QList<QCommandLineOption> optionsOf(const Command& command) {
    return command.options +
           QList<QCommandLineOption>{{"lang", Tr::tr("Language"), "en|ko|zh", "en"},
                                     {"software", Tr::tr("Draws with the CPU rasteriser instead of OpenGL.")},
                                     {{"h", "help"}, Tr::tr("Shows this help.")},
                                     {{"v", "version"}, Tr::tr("Shows the version.")}};
}

QString helpLine(const QString& term, const QString& meaning) {
    constexpr int column = 34;
    const QString start = "  " + term + "  ";
    return (start.size() <= column ? start.leftJustified(column)
                                   : "  " + term + '\n' + QString(column, ' ')) +
           meaning + '\n';
}

QString helpText(const Command& asked) {
    QString text;
    const auto describe = [&](const Command& command) {
        text += helpLine(("pipelens " + command.name + ' ' + command.operands.join(' ')).simplified(),
                         command.summary);
    };
    text += Tr::tr("Usage:") + '\n';
    describe(asked);
    if (asked.name.isEmpty())
        std::ranges::for_each(commands(), describe);
    text += '\n' + Tr::tr("Options:") + '\n';
    for (const QCommandLineOption& option : optionsOf(asked)) {
        QStringList spellings;
        for (const QString& name : option.names())
            spellings << (name.size() == 1 ? "-" : "--") + name;
        text += helpLine((spellings.join(", ") + ' ' + option.valueName()).trimmed(), option.description());
    }
    return text + '\n' +
           Tr::tr(
               "FILE is a scene, a mesh or a PNG that Pipelens exported. Each command has its own --help.") +
           '\n';
}

/// Qt aborts where it finds no display, unless it is given another platform to fall back on.
QByteArray platformsToTry() {
    QByteArrayList platforms = qgetenv("QT_QPA_PLATFORM").split(';');
#if defined(Q_OS_WIN)
    platforms << "windows";
#elif defined(Q_OS_MACOS)
    platforms << "cocoa";
#else
    if (!qEnvironmentVariableIsEmpty("DISPLAY"))
        platforms << "xcb";
    if (!qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY"))
        platforms << "wayland";
#endif
    platforms.removeAll(QByteArray(""));
    return (platforms << "offscreen").join(';');
}

std::unique_ptr<QCoreApplication> startQt(const Command& command, int& argc, char** argv) {
    if (!command.draws)
        return std::make_unique<QCoreApplication>(argc, argv);
    qputenv("QT_QPA_PLATFORM", platformsToTry());
    QSurfaceFormat::setDefaultFormat(glFormat());
    QGuiApplication::setDesktopFileName("pipelens");
    if (command.name.isEmpty())
        return std::make_unique<QApplication>(argc, argv);
    // A figure does not follow the desktop's theme, which is slow to load.
    QGuiApplication::setDesktopSettingsAware(false);
    return std::make_unique<QGuiApplication>(argc, argv);
}

/// Qt's own remarks would spoil the one line that a command prints.
void keepQtQuiet(QtMsgType type, const QMessageLogContext&, const QString& message) {
    if (type == QtFatalMsg)
        badInput({Text::verbatim(message.toStdString())});
}

std::optional<ExitStatus> checkOperands(const Command& command, const QStringList& operands) {
    if (command.name.isEmpty() && !operands.isEmpty() && !QFileInfo::exists(operands[0]) &&
        !operands[0].contains('.'))
        return badUsage(Tr::tr("“%1” is neither a command nor a file").arg(operands[0]));
    if (operands.size() > command.operands.size())
        return badUsage(Tr::tr("“%1” is one argument too many").arg(operands[command.operands.size()]));
    if (operands.size() < command.operands.size() && !command.operands.last().startsWith('['))
        return badUsage(Tr::tr("%1 needs %2").arg(command.name, command.operands.join(' ')));
    return std::nullopt;
}

ExitStatus runPipelens(int argc, char** argv) {
    QCoreApplication::setOrganizationName("Pipelens");
    QCoreApplication::setApplicationName("Pipelens");
    QCoreApplication::setApplicationVersion(PIPELENS_VERSION);
    const QtMessageHandler usualHandler = qInstallMessageHandler(keepQtQuiet);

    QStringList arguments;
    for (int index = 0; index < argc; ++index)
        arguments << QString::fromLocal8Bit(argv[index]);
    Command command = commandFor(arguments);
    QCommandLineParser options;
    options.addOptions(optionsOf(command));
    const bool onlyWords = !options.parse(arguments) || options.isSet("help") || options.isSet("version");
    command.draws = command.draws && !onlyWords;
    const bool offscreenWanted = qgetenv("QT_QPA_PLATFORM").contains("offscreen");
    const auto application = startQt(command, argc, argv);

    // Only now are the arguments right on Windows, whatever their letters.
    if (!options.parse(QCoreApplication::arguments()))
        return badUsage(options.errorText());
    if (!chosen(options, "lang", {"en", "ko", "zh"}))
        return BadUsage;
    if (options.isSet("lang"))
        installLanguage(options.value("lang"));
    if (options.isSet("help"))
        return printOutput(helpText(commandFor(arguments)));
    if (options.isSet("version"))
        return printOutput("Pipelens " PIPELENS_VERSION "\n");
    const QStringList operands = options.positionalArguments().mid(command.name.isEmpty() ? 0 : 1);
    if (const auto status = checkOperands(command, operands))
        return *status;
    if (options.isSet("software"))
        forbidGl();
    if (command.name.isEmpty()) {
        if (QGuiApplication::platformName() == "offscreen" && !offscreenWanted)
            return badInput({Text::tr("the window needs a display; the commands in pipelens --help do not")});
        qInstallMessageHandler(usualHandler);
    }
    return command.run(options, operands);
}

} // namespace
} // namespace pipelens

int main(int argc, char** argv) {
    try {
        return pipelens::runPipelens(argc, argv);
    } catch (const std::bad_alloc&) {
        return pipelens::badInput({pipelens::Text::tr("there is not enough memory")});
    }
}
