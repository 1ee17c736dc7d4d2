// X11 always measures windows in pixels. The two functions here stand in front of GLFW's, and give
// sizes and cursor positions in units of two pixels, as macOS and Wayland do.
#include "app/desktop.h"

static GLFWcursorposfun cursor_callback;

void glfwGetWindowSize(GLFWwindow *window, int *width, int *height) {
    glfwGetFramebufferSize(window, width, height);
    *width /= 2;
    *height /= 2;
}

static void halve_cursor(GLFWwindow *window, double x, double y) {
    cursor_callback(window, x / 2, y / 2);
}

GLFWcursorposfun glfwSetCursorPosCallback(GLFWwindow *window, GLFWcursorposfun callback) {
    typedef GLFWcursorposfun setter(GLFWwindow *, GLFWcursorposfun);
    cursor_callback = callback;
    return ((setter *)real_glfw("glfwSetCursorPosCallback"))(window, halve_cursor);
}

static void count_click(orr_pointer_event *event, void *clicks) {
    (void)event;
    ++*(int *)clicks;
}

TEST(on_a_dense_display_the_scene_fills_the_framebuffer_and_the_pointer_hits_the_centre) {
    orr_app *app = window_app(
        (orr_app_desc){.width = 800, .height = 600, .window_width = 1600, .window_height = 1200});
    add_box(orr_app_world(app), (orr_rect){0, 0, 800, 600}, BLUE);
    orr_node centre = add_box(orr_app_world(app), (orr_rect){398, 298, 4, 4}, RED);
    static int clicks;
    orr_node_listen(centre, &(orr_pointer_desc){.on_click = count_click, .user = &clicks});

    picture shot = take_picture(app);
    assert_true(shot.width == 1600 && shot.height == 1200);
    CHECK_PIXEL(shot, 0, 0, 0x0000FFFF, 0);
    CHECK_PIXEL(shot, 1599, 1199, 0x0000FFFF, 0);
    CHECK_PIXEL(shot, 800, 600, 0xFF0000FF, 0);
    RUN_UNTIL(app, window_shows(shot));

    move_mouse(800, 600); // {400, 300} in the window's units
    xdotool("click 1");
    RUN_UNTIL(app, clicks == 1);
    CHECK_VEC2(orr_pointer_global_position(app), 400, 300);
}
