# A program of its own, so that the command line and the library need no Qt.
find_package(Qt6 6.4 REQUIRED COMPONENTS Gui Svg Xml)

file(GLOB pdf_sources CONFIGURE_DEPENDS *.cpp)
add_executable(tabscope-pdf ${pdf_sources} drawing_painter.h)
set_target_properties(tabscope-pdf PROPERTIES AUTOMOC ON AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
target_include_directories(tabscope-pdf PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(tabscope-pdf PRIVATE Qt6::Gui Qt6::Svg Qt6::Xml)
compile_by_folder(tabscope-pdf ${pdf_sources})
add_dependencies(tabscope-cli tabscope-pdf)
add_dependencies(tabscope tabscope-pdf)
