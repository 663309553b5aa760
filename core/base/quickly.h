#pragma once

namespace pipelens {

template <class Work>
[[gnu::flatten]] void flattened(const Work& work) {
    work();
}

// runQuickly(work) runs it with all that it calls compiled into it. Where the processor has AVX2, it takes a
// second copy with that set's shorter code for the same arithmetic. (MinGW misaligns the stack for it.)
#if defined(__GNUC__) && defined(__x86_64__) && !defined(_WIN32)
template <class Work>
[[gnu::flatten, gnu::target("avx2")]] void flattenedForAvx2(const Work& work) {
    work();
}

template <class Work>
void runQuickly(const Work& work) {
    if (__builtin_cpu_supports("avx2"))
        flattenedForAvx2(work);
    else
        flattened(work);
}
#else
template <class Work>
void runQuickly(const Work& work) {
    flattened(work);
}
#endif

} // namespace pipelens
