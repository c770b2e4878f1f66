# The window's benchmarks, which `./dev bench` runs. They are no tests: what they print depends on the machine.
add_executable(EmptyWindow bench/EmptyWindow.cpp)
target_link_libraries(EmptyWindow PRIVATE Qt6::OpenGLWidgets)
add_executable(WindowBench bench/WindowBench.cpp bench/LaunchBench.cpp bench/LoadingBench.cpp bench/ScalingBench.cpp)
target_link_libraries(WindowBench PRIVATE testing_editor_shell)
add_dependencies(WindowBench EmptyWindow)
if(INKFROST_QUICK_BUILD)
    target_precompile_headers(WindowBench REUSE_FROM inkfrost_test_support)
endif()
