// Runs the built program in a folder of its own.
#pragma once

#include "tests/support/scratch.h"

#include <QProcess>
#include <gtest/gtest.h>

namespace pipelens::test {

struct Finished {
    int status = -1; ///< also after a crash
    QByteArray out;
    QString errors;
};

class ProgramTest : public testing::Test, public Scratch {
protected:
    Finished runOther(const QString& program, const QStringList& arguments) {
        QProcess process;
        process.setWorkingDirectory(folder());
        process.setProcessEnvironment(environment);
        process.start(program, arguments);
        const bool ended = process.waitForFinished(120000) && process.exitStatus() == QProcess::NormalExit;
        return {ended ? process.exitCode() : -1, process.readAllStandardOutput(),
                QString::fromUtf8(process.readAllStandardError())};
    }

    Finished run(const QString& arguments) {
        return runOther(PIPELENS_PROGRAM, QProcess::splitCommand(arguments));
    }

    /// The standard output of a run that has to succeed in silence.
    QByteArray output(const QString& arguments) {
        const Finished finished = run(arguments);
        EXPECT_EQ(finished.status, 0) << arguments.toStdString();
        EXPECT_EQ(finished.errors.toStdString(), "");
        return finished.out;
    }

    void expectRefusal(const Finished& finished, int status, const QString& words) {
        EXPECT_EQ(finished.status, status) << finished.errors.toStdString();
        EXPECT_EQ(finished.errors.count('\n'), 1) << finished.errors.toStdString();
        EXPECT_TRUE(finished.errors.contains(words)) << finished.errors.toStdString();
        EXPECT_TRUE(finished.out.isEmpty());
    }

    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
};

} // namespace pipelens::test
