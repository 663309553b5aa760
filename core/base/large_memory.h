// Touching fresh memory costs a page fault every 4 KiB, which is a third of the time that a large mesh takes
// to load. Where the system has larger pages, these ask for them.
#pragma once

#include <cstddef>
#include <vector>

namespace pipelens {

/// A hint about memory that is about to be filled. It changes nothing but speed.
void preferLargePages(void* memory, std::size_t bytes);

template <class Element>
void reserveLarge(std::vector<Element>& list, std::size_t count) {
    list.reserve(count);
    preferLargePages(list.data(), count * sizeof(Element));
}

} // namespace pipelens
