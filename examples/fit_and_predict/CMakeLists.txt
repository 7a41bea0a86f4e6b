cmake_minimum_required(VERSION 3.23)
project(FitAndPredict LANGUAGES CXX)

find_package(TabScope 0.1 REQUIRED)

add_executable(fit_and_predict fit_and_predict.cpp)
target_link_libraries(fit_and_predict PRIVATE TabScope::tabscope)
