inkfrost_test_folder(packaging)
# It opens a window, which could take the keyboard from another test's.
set_tests_properties(InstalledEditor PROPERTIES RUN_SERIAL ON)
# libepoxy's header must come before the OpenGL header that Qt's precompiled one brings.
set_property(SOURCE packaging/HostingTest.cpp PROPERTY SKIP_PRECOMPILE_HEADERS ON)
