#pragma once

#include <cstdio>
#include <cstdlib>

namespace inkfrost::testing {

/// Stops the fuzzer, which then keeps the input, if a promise is broken.
inline void require(bool kept, const char* promise) {
    if (kept) return;
    std::fprintf(stderr, "Broken promise: %s\n", promise);
    std::abort();
}

} // namespace inkfrost::testing
