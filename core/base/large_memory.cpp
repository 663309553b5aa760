#include "core/base/large_memory.h"

#include <memory>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace pipelens {

void preferLargePages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) {
#ifdef __linux__
    constexpr std::size_t largePage = 2 << 20;
    if (std::align(largePage, largePage, memory, bytes) != nullptr)
        madvise(memory, bytes - bytes % largePage, MADV_HUGEPAGE);
#endif
}

} // namespace pipelens
