#include "tests/bench/bench.h"

#include "core/io/mesh/mesh_file.h"
#include "tests/support/paths.h"
#include "tests/support/plain_wireframe.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTextStream>

#include <algorithm>
#include <map>
#include <vector>

namespace pipelens::bench {
namespace {

std::map<QString, void (*)(const Report&)>& cases() {
    static std::map<QString, void (*)(const Report&)> registered;
    return registered;
}

double milliseconds(const std::function<void()>& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return double(timer.nsecsElapsed()) / 1e6;
}

double median(std::vector<double> times) {
    std::ranges::sort(times);
    return times[times.size() / 2];
}

} // namespace

Case::Case(const char* name, void (*run)(const Report&)) noexcept {
    cases()[name] = run;
}

Comparison compare(const std::string& input, std::size_t triangles, const std::function<void()>& ours,
                   const std::function<void()>& baseline, double seconds) {
    ours();
    baseline();
    std::vector<double> ourTimes;
    std::vector<double> baselineTimes;
    QElapsedTimer total;
    total.start();
    while (ourTimes.size() < 5 || double(total.elapsed()) < seconds * 1000) {
        ourTimes.push_back(milliseconds(ours));
        baselineTimes.push_back(milliseconds(baseline));
    }
    return {input, triangles, median(ourTimes), median(baselineTimes), {}};
}

void forEachMesh(const std::function<void(const std::string& name, const MeshPtr& mesh)>& visit) {
    for (const double triangles : {1e3, 1e5, 1e6})
        visit("torus", test::torusOf(triangles));
    for (const char* name : {"teapot.obj", "stanford-bunny.obj"}) {
        Loading loading;
        if (const Result<MeshPtr> mesh = readMesh(test::classroomModel(name), loading))
            visit(name, *mesh);
    }
}

} // namespace pipelens::bench

int main(int argc, char** argv) {
    using namespace pipelens::bench;
    const QApplication application(argc, argv);
    QStringList wanted = QApplication::arguments().mid(1);
    const bool json = wanted.removeAll("--json") > 0;
    for (const QString& name : wanted) {
        if (!cases().contains(name)) {
            QTextStream(stderr) << "bench: no case named " << name << '\n';
            return 2;
        }
    }

    QTextStream table(json ? stderr : stdout);
    table << "case       input                   triangles    ours ms  baseline ms    ratio" << Qt::endl;
    QJsonArray rows;
    for (const auto& entry : cases()) {
        const QString& name = entry.first;
        if (!wanted.isEmpty() && !wanted.contains(name))
            continue;
        entry.second([&](const Comparison& row) {
            const double ratio = row.baselineMs / row.oursMs;
            table << QString::asprintf("%-10s %-22s %10zu %10.2f %12.2f %8.2f  %s", qPrintable(name),
                                       row.input.c_str(), row.triangles, row.oursMs, row.baselineMs, ratio,
                                       row.note.c_str())
                  << Qt::endl;
            rows.append(QJsonObject{{"case", name},
                                    {"input", row.input.c_str()},
                                    {"triangles", qint64(row.triangles)},
                                    {"ratio", ratio}});
        });
    }
    if (json)
        QTextStream(stdout) << QJsonDocument(rows).toJson();
    return 0;
}
