find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Charts Svg LinguistTools)
set(CMAKE_AUTOMOC ON)
# The moc of Qt 6.4 cannot parse <concepts>, and skips it once its include guard is defined.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)

# Apart from the rest, so that the thread sanitizer can check it without building the window.
set(job_sources ${CMAKE_CURRENT_SOURCE_DIR}/document/job_runner.cpp ${CMAKE_CURRENT_SOURCE_DIR}/common/text.cpp)
add_library(tabscope_jobs STATIC ${job_sources})
target_link_libraries(tabscope_jobs PUBLIC tabscope_engine Qt6::Core)

file(GLOB_RECURSE ui_sources CONFIGURE_DEPENDS *.cpp)
list(REMOVE_ITEM ui_sources ${job_sources})
add_library(tabscope_ui STATIC ${ui_sources})
target_link_libraries(tabscope_ui PUBLIC tabscope_jobs Qt6::Widgets PRIVATE Qt6::Charts Qt6::Svg)
compile_by_folder(tabscope_ui ${ui_sources})

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB icons CONFIGURE_DEPENDS ${resources}/icons/*.svg)
qt_add_resources(tabscope_ui look PREFIX / BASE ${resources} FILES ${resources}/theme.qss ${icons})

set(japanese ${CMAKE_CURRENT_BINARY_DIR}/translations/tabscope_ja.qm)
add_custom_command(OUTPUT ${japanese} DEPENDS ${resources}/translations/tabscope_ja.ts
    COMMAND ${CMAKE_COMMAND} -E make_directory ${CMAKE_CURRENT_BINARY_DIR}/translations
    COMMAND Qt6::lrelease -silent ${resources}/translations/tabscope_ja.ts -qm ${japanese})
qt_add_resources(tabscope_ui translations PREFIX / BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${japanese})
