#include "app/commands/command.h"
#include "core/io/trace_output.h"

namespace pipelens {
namespace {

ExitStatus runTrace(const QCommandLineParser& options, const QStringList& operands) {
    const auto format = chosen(options, "format", {"json", "csv", "faces"});
    if (!format)
        return BadUsage;
    Loading loading;
    const Result<SavedScene> saved = openScene(operands[0], loading);
    if (!saved)
        return badInput(saved.problem());
    printWarnings(loading);
    return printOutput([&](QIODevice& out) { return writeTrace(out, saved->scene, TraceFormat(*format)); });
}

} // namespace

Command traceCommand() {
    return {"trace",
            {"FILE"},
            Tr::tr("Prints every vertex at every stage, and every face's verdicts."),
            {{"format", Tr::tr("JSON, or CSV with a row for each vertex, or CSV with a row for each face."),
              "json|csv|faces", "json"}},
            false,
            runTrace};
}

} // namespace pipelens
