// A student's CSV: any of the columns that `trace --format csv` writes, or nz, zz and facing by face.
#pragma once

#include "core/teach/homework.h"

#include <QString>

namespace pipelens {

/// The rows name only objects, vertices and faces that the scene has.
Result<Homework> readHomework(std::string_view utf8, const Scene& scene);

struct CheckedHomework {
    bool agrees = false;
    std::vector<Text> report;

    /// The report's lines, in the current language.
    [[nodiscard]] QString text() const;
};

/// A file in which there is nothing to compare is a problem.
Result<CheckedHomework> checkHomework(const QString& path, const Scene& scene);

} // namespace pipelens
