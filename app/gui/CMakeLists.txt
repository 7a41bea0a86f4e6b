find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets)

add_executable(tabscope main.cpp)
target_link_libraries(tabscope PRIVATE tabscope_ui tabscope_flags)
