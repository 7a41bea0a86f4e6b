#pragma once

namespace tabscope::kernels {

/// While it lives, this thread treats denormal numbers as 0. The moments of unused weights decay into that range,
/// where x86 arithmetic is a hundred times slower.
class FlushDenormals {
public:
    FlushDenormals();
    ~FlushDenormals();
    FlushDenormals(const FlushDenormals&) = delete;
    FlushDenormals& operator=(const FlushDenormals&) = delete;

private:
    unsigned before_ = 0;
};

} // namespace tabscope::kernels
