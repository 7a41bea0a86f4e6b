#include "engine/kernels/denormals.h"

#ifdef __SSE2__
#include <pmmintrin.h>
#endif

namespace tabscope::kernels {

#ifdef __SSE2__
FlushDenormals::FlushDenormals() : before_(_mm_getcsr()) {
    _mm_setcsr(before_ | _MM_FLUSH_ZERO_ON | _MM_DENORMALS_ZERO_ON);
}

FlushDenormals::~FlushDenormals() {
    _mm_setcsr(before_);
}
#else
FlushDenormals::FlushDenormals() = default;
FlushDenormals::~FlushDenormals() = default;
#endif

} // namespace tabscope::kernels
