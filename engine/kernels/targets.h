#pragma once

// Include before any Highway header. The kernels keep vectors in arrays, which scalable instruction sets forbid;
// SSSE3 is left to the scalar path.
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
