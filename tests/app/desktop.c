#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for RTLD_NEXT

#include "app/desktop.h"

#include <arpa/inet.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <unistd.h>

static GLFWwindow *window;
static const uint32_t *screen;

/// Runs a shell command that dies with this process, and gives the first line that it prints.
static void launch(const char *command, char *line, int capacity) {
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    if (fork() == 0) {
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        dup2(ends[1], STDOUT_FILENO);
        dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
        execl("/bin/sh", "sh", "-c", command, NULL);
        _exit(127);
    }
    close(ends[1]);
    FILE *output = fdopen(ends[0], "r");
    assert_non_null(fgets(line, capacity, output));
    line[strcspn(line, "\n")] = '\0';
    fclose(output);
}

/// Xvfb keeps its screen in an XWD file: a big-endian header, a palette, then the pixels.
static void map_screen(const char *path) {
    enum { HEADER_SIZE = 0, COLOR_COUNT = 19, COLOR_SIZE = 12 };
    struct stat status;
    int file = open(path, O_RDONLY);
    assert_int_equal(fstat(file, &status), 0);
    const uint32_t *words = mmap(NULL, (size_t)status.st_size, PROT_READ, MAP_SHARED, file, 0);
    assert_true(words != MAP_FAILED);
    screen = words + (ntohl(words[HEADER_SIZE]) + ntohl(words[COLOR_COUNT]) * COLOR_SIZE) / 4;
    close(file);
}

void use_desktop(void) {
    setenv("XDG_DATA_HOME", test_path("data"), 1);
    if (screen) return;
    if (system("for p in Xvfb openbox xdotool; do command -v $p || exit; done >/dev/null")) skip();
    char command[256];
    char display[32] = ":";
    snprintf(command, sizeof command,
             "exec Xvfb -displayfd 1 -nolisten tcp -noreset -nocursor -screen 0 %dx%dx24 -fbdir %s",
             SCREEN_WIDTH, SCREEN_HEIGHT, test_path(""));
    launch(command, display + 1, sizeof display - 1);
    map_screen(test_path("Xvfb_screen0"));
    setenv("DISPLAY", display, 1);
    setenv("XDG_CONFIG_HOME", test_path("config"), 1);
    setenv("XDG_CACHE_HOME", test_path("cache"), 1);
    setenv("MESA_SHADER_CACHE_DISABLE", "true", 1);
    setenv("WAYLAND_DISPLAY", test_path("none"), 1);
    setenv("XDG_SESSION_TYPE", "x11", 1);
    launch("exec openbox --sm-disable --startup 'echo ready'", display, sizeof display);
}

void await_focus(orr_app *app) {
    window = glfwGetCurrentContext();
    RUN_UNTIL(app, glfwGetWindowAttrib(window, GLFW_FOCUSED));
    run_a_tick(app);
}

orr_app *window_app(orr_app_desc desc) {
    use_desktop();
    xdotool("mousemove 0 0");
    orr_app *app = test_app_with(&desc);
    await_focus(app);
    return app;
}

void xdotool(const char *format, ...) {
    char command[4096] = "LC_ALL=C.UTF-8 xdotool ";
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(command + strlen(command), sizeof command - strlen(command), format, arguments);
    va_end(arguments);
    assert_int_equal(system(command), 0);
}

void move_mouse(int x, int y) {
    int left = 0;
    int top = 0;
    glfwGetWindowPos(window, &left, &top);
    xdotool("mousemove %d %d", left + x, top + y);
}

void run_a_tick(orr_app *app) {
    int64_t before = orr_app_ticks(app);
    RUN_UNTIL(app, orr_app_ticks(app) > before);
}

bool window_shows(picture expected) {
    int left = 0;
    int top = 0;
    glfwGetWindowPos(window, &left, &top);
    if (left < 0 || left + expected.width > SCREEN_WIDTH) return false;
    if (top < 0 || top + expected.height > SCREEN_HEIGHT) return false;
    for (int y = 0; y < expected.height; y++) {
        for (int x = 0; x < expected.width; x++) {
            uint32_t shown = screen[(top + y) * SCREEN_WIDTH + left + x];
            if ((shown << 8 | 0xFF) != picture_pixel(expected, x, y)) return false;
        }
    }
    return true;
}

void (*real_glfw(const char *name))(void) {
    void *symbol = dlsym(RTLD_NEXT, name);
    void (*function)(void);
    memcpy(&function, &symbol, sizeof function);
    return function;
}
