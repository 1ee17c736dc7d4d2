// Mesa reads its version override once, so these tests have a process to themselves.
#include "app/desktop.h"

static void use_old_driver(void) {
    setenv("MESA_GL_VERSION_OVERRIDE", "2.1", 1);
    setenv("__EGL_VENDOR_LIBRARY_FILENAMES", "/usr/share/glvnd/egl_vendor.d/50_mesa.json", 1);
}

TEST(a_headless_run_needs_opengl_only_for_a_picture) {
    use_old_driver();
    assert_int_equal(RUN(NULL, "--headless", "--ticks=3"), 0);
    assert_int_equal(RUN(NULL, "--headless", "--ticks=3", "--screenshot", test_path("a.png")), 1);
    CHECK_ERROR("no EGL driver offers OpenGL 3.3");
}

TEST(a_window_says_that_opengl_is_too_old) {
    use_old_driver();
    use_desktop();
    assert_int_equal(RUN(NULL, "--ticks=3"), 1);
    CHECK_ERROR("the graphics driver does not offer OpenGL 3.3");
}
