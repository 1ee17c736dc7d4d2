#include "app/apps.h"

#ifndef _WIN32
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

orr_app *plain_app(void) {
    return test_app_with(&(orr_app_desc){.width = 800, .height = 600, .output = ORR_OUTPUT_NONE});
}

orr_node add_box(orr_node parent, orr_rect rect, uint32_t rgb) {
    orr_scene *scene = orr_node_scene(parent);
    return orr_sprite_create(
        parent, &(orr_sprite_desc){
                    .image = test_image(scene, (int)rect.width, (int)rect.height, rgb << 8 | 0xFF),
                    .anchor = ORR_ANCHOR_TOP_LEFT,
                    .node.position = {rect.x, rect.y},
                });
}

int run_with(const orr_app_desc *desc, const char **words) {
    char *argv[32] = {0};
    int argc = 0;
    while (words[argc]) argc++;
    memcpy(argv, words, (size_t)argc * sizeof *argv);
    return orr_run(argc, argv, desc);
}

#ifndef _WIN32
int start_child(int (*body)(void)) {
    fflush(NULL);
    pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) _exit(body());
    return child;
}

int wait_for_child(int child) {
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

void limit_file_size(long size) {
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = size < 0 ? limit.rlim_max : (rlim_t)size;
    signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &limit), 0);
}
#endif

bool has_avx2(void) {
#if defined(__x86_64__)
    return __builtin_cpu_supports("avx2");
#else
    return false;
#endif
}
