find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)

file(GLOB_RECURSE command_sources CONFIGURE_DEPENDS *.cpp)
list(FILTER command_sources EXCLUDE REGEX "/main\\.cpp$")
add_library(tabscope_commands STATIC ${command_sources})
target_link_libraries(tabscope_commands
    PUBLIC tabscope_engine
    PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json Threads::Threads)
compile_by_folder(tabscope_commands ${command_sources})
# Parsing a few flags gains nothing from optimisation, which only makes CLI11 slower to build.
set_source_files_properties(command.cpp PROPERTIES COMPILE_OPTIONS -O0)

add_executable(tabscope-cli main.cpp)
target_link_libraries(tabscope-cli PRIVATE tabscope_commands)
