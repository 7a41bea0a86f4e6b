find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(hwy REQUIRED)
find_package(TBB REQUIRED)
find_package(Threads REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(ZLIB REQUIRED)
find_package(SQLite3 3.35 REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc i18n)
find_package(EXPAT REQUIRED)
find_package(Protobuf REQUIRED) # ONNX's package file takes this for granted.
find_package(ONNX 1.12 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(workbooks REQUIRED IMPORTED_TARGET libzip freexl)
pkg_check_modules(postgresql REQUIRED IMPORTED_TARGET libpq)
pkg_check_modules(muparser REQUIRED IMPORTED_TARGET muparser)
pkg_check_modules(xgboost REQUIRED IMPORTED_TARGET xgboost) # Its CMake file needs a program from another package.
find_library(READSTAT readstat REQUIRED)

# Apart from the rest, so that Eigen is out of its reach: Eigen must be built for the baseline instruction set only.
file(GLOB kernel_sources CONFIGURE_DEPENDS kernels/*.cpp)
add_library(tabscope_kernels OBJECT ${kernel_sources})
target_include_directories(tabscope_kernels PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(tabscope_kernels PRIVATE hwy::hwy)
# Unoptimised, they would be too slow even for tests.
target_compile_options(tabscope_kernels PRIVATE -fno-math-errno $<IF:$<CONFIG:Debug>,-O1,-O3>)

# The one file that sees ONNX and Protobuf.
set(onnx_source ${CMAKE_CURRENT_SOURCE_DIR}/onnx/onnx_graph.cpp)
add_library(tabscope_onnx OBJECT ${onnx_source})
target_include_directories(tabscope_onnx PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(tabscope_onnx PRIVATE onnx_proto)

file(GLOB_RECURSE engine_sources CONFIGURE_DEPENDS *.cpp)
list(REMOVE_ITEM engine_sources ${kernel_sources} ${onnx_source} ${CMAKE_CURRENT_SOURCE_DIR}/api/tabscope.cpp)
add_library(tabscope_engine STATIC ${engine_sources} $<TARGET_OBJECTS:tabscope_kernels> $<TARGET_OBJECTS:tabscope_onnx>)
target_include_directories(tabscope_engine PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(tabscope_engine
    PUBLIC Eigen3::Eigen
    PRIVATE hwy::hwy TBB::tbb Threads::Threads nlohmann_json::nlohmann_json ZLIB::ZLIB SQLite::SQLite3
            ICU::uc ICU::i18n EXPAT::EXPAT PkgConfig::workbooks PkgConfig::postgresql PkgConfig::muparser
            PkgConfig::xgboost ${READSTAT} $<LINK_ONLY:onnx_proto>)
set_source_files_properties(core/version.cpp PROPERTIES COMPILE_DEFINITIONS TABSCOPE_VERSION="${PROJECT_VERSION}")
compile_by_folder(tabscope_engine ${engine_sources})

# The sample is compiled in, so that the programs need no files beside them.
set(penguins_file ${PROJECT_SOURCE_DIR}/resources/samples/penguins.csv)
file(READ ${penguins_file} penguins)
file(CONFIGURE OUTPUT generated/penguins.inc CONTENT "R\"(@penguins@)\"\n" @ONLY)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${penguins_file})
set_source_files_properties(formats/samples.cpp PROPERTIES INCLUDE_DIRECTORIES ${CMAKE_CURRENT_BINARY_DIR}/generated)

add_subdirectory(api)
