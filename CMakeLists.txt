cmake_minimum_required(VERSION 3.25)
project(TabScope VERSION 0.1.0 DESCRIPTION "TabNet and NODE for tables, on the desktop" LANGUAGES C CXX)

option(TABSCOPE_WINDOW "Build the window; without it only the engine and the command line are built" ON)
option(TABSCOPE_TESTS "Build the tests and benchmarks" ON)
set(TABSCOPE_SANITIZERS "" CACHE STRING "Sanitizers to build with, as for -fsanitize=")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -fno-semantic-interposition
                    -fvisibility-inlines-hidden)
# Designated initialisers may leave members out.
add_compile_options(-Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # GCC 12 reports the first two falsely inside std::string and Eigen, and the third in any folder compiled as a unit.
    add_compile_options(-Wno-restrict -Wno-maybe-uninitialized $<$<COMPILE_LANGUAGE:CXX>:-Wno-subobject-linkage>)
endif()
if(TABSCOPE_SANITIZERS)
    add_compile_options(-fsanitize=${TABSCOPE_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${TABSCOPE_SANITIZERS})
endif()

find_program(CCACHE ccache)
if(CCACHE)
    # With relative paths, every checkout shares one cache.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1
                                    ${CCACHE})
endif()
find_program(MOLD mold)
if(MOLD)
    add_link_options(-fuse-ld=mold)
endif()

include(cmake/folder_units.cmake)
add_subdirectory(engine)
if(TABSCOPE_WINDOW)
    add_subdirectory(ui)
endif()
add_subdirectory(app)
include(cmake/install.cmake)
include(cmake/package.cmake)
if(TABSCOPE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
