find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
find_package(nlohmann_json REQUIRED)
find_package(rapidcheck REQUIRED)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_link_libraries(test_support PUBLIC tabscope_engine Qt6::Test nlohmann_json::nlohmann_json rapidcheck)
set_source_files_properties(support/fixtures.cpp PROPERTIES
    COMPILE_DEFINITIONS TABSCOPE_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")

# Builds the tests that start threads of their own; the tsan preset runs these.
add_custom_target(threads_tests)
set(threaded_tests parallel_test ensemble_test job_runner_test project_test)

# Each NAME_test.cpp below `folder` becomes a program and a CTest test, labelled with the folder's name.
function(add_test_folder folder)
    cmake_parse_arguments(PARSE_ARGV 1 with "" "" "LIBRARIES;PROGRAMS")
    add_custom_target(${folder}_tests)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tests/${folder}/*_test.cpp)
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        add_executable(${name} ${source})
        target_link_libraries(${name} PRIVATE test_support ${with_LIBRARIES})
        set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
        # Not AUTOMOC, which compiles a second file for every target.
        qt_generate_moc(${source} ${CMAKE_CURRENT_BINARY_DIR}/moc/${name}.moc TARGET ${name})
        target_sources(${name} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/moc/${name}.moc)
        target_include_directories(${name} SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/moc)
        add_dependencies(${folder}_tests ${name})
        if(with_PROGRAMS)
            add_dependencies(${name} ${with_PROGRAMS})
        endif()
        set(labels ${folder})
        if(name IN_LIST threaded_tests)
            add_dependencies(threads_tests ${name})
            list(APPEND labels threads)
        endif()
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES LABELS "${labels}" TIMEOUT 900 ENVIRONMENT QT_QPA_PLATFORM=offscreen)
    endforeach()
endfunction()

add_test_folder(engine)

add_library(cli_test_support STATIC cli/support/program.cpp)
target_link_libraries(cli_test_support PUBLIC test_support)
target_compile_definitions(cli_test_support PRIVATE TABSCOPE_CLI="$<TARGET_FILE:tabscope-cli>")
add_test_folder(cli LIBRARIES cli_test_support PROGRAMS tabscope-cli)

if(TABSCOPE_WINDOW)
    file(GLOB ui_support_sources CONFIGURE_DEPENDS ui/support/*.cpp)
    add_library(ui_test_support STATIC ${ui_support_sources})
    target_link_libraries(ui_test_support PUBLIC tabscope_ui test_support)
    # The job runner's test does without the window, so that the tsan preset need not build it.
    add_test_folder(ui LIBRARIES $<IF:$<STREQUAL:$<TARGET_PROPERTY:NAME>,job_runner_test>,tabscope_jobs,ui_test_support>)
endif()
add_subdirectory(benchmarks)
