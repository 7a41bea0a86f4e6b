# The engine behind its one public header. It is shared, so that a caller needs none of the engine's own dependencies.
add_library(tabscope_library SHARED tabscope.cpp)
add_library(TabScope::tabscope ALIAS tabscope_library)
target_sources(tabscope_library PUBLIC FILE_SET HEADERS BASE_DIRS include FILES include/tabscope/tabscope.h)
target_compile_features(tabscope_library INTERFACE cxx_std_17)
target_link_libraries(tabscope_library PRIVATE tabscope_engine)
target_link_options(tabscope_library PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
set_target_properties(tabscope_library PROPERTIES
    OUTPUT_NAME tabscope
    EXPORT_NAME tabscope
    VERSION ${PROJECT_VERSION}
    # A minor version may add members to the header's structs.
    SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR}
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib
    LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
