#include "ui/widgets/tools/tools.h"

#include "core/io/translate.h"

namespace pipelens {

std::vector<Tool> tools() {
    std::vector<Tool> list;
    return list;
}

} // namespace pipelens
