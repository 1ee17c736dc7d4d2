// An app with a window, whose sound card is OpenAL's writer of WAV files, or is missing. OpenAL
// reads its settings once, so each game runs in a process of its own.
#include "app/desktop.h"
#include "audio/listening.h"

#include <signal.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static const char *tones[2];

static void wait_for(double seconds) {
    nanosleep(&(struct timespec){(time_t)seconds, (long)(fmod(seconds, 1) * 1e9)}, NULL);
}

// The left sides of the two tones cancel while they are in step, and the right is one tone.
static float opposite_on_left(int frame, int channel) {
    return channel == LEFT ? inverse_tone(frame, channel) : 0;
}

static void start(orr_app *app) {
    for (int i = 0; i < 2; i++)
        orr_sound_play(orr_sound_load(app, tones[i]), &(orr_play_desc){.loop = true});
}

static pid_t launch(const char *settings, void (*tick)(orr_app *app, float dt)) {
    use_desktop();
    tones[0] = write_sound((recipe){.seconds = 10.025, .signal = tone});
    tones[1] =
        write_sound((recipe){.seconds = 10.025, .signal = opposite_on_left, .name = "b.wav"});
    fflush(NULL);
    pid_t child = fork();
    if (child) return child;

    unsetenv("ALSOFT_DRIVERS");
    unsetenv("ALSOFT_LOGLEVEL");
    setenv("ALSOFT_CONF", test_write("alsoft.conf", settings, strlen(settings)), 1);
    setenv("ALSA_CONFIG_PATH", test_write("no-cards.conf", "", 0), 1);
    if (!freopen(test_path("printed"), "w", stderr)) _exit(2);
    orr_error_set_handler(NULL, NULL);
    orr_app_desc game = {.width = 64, .height = 64, .start = start, .tick = tick};
    int status = orr_run(1, (char *[]){(char[]){"game"}, NULL}, &game);
    fflush(NULL);
    _exit(status);
}

static void check_quiet_exit(pid_t child) {
    int status = -1;
    waitpid(child, &status, 0);
    assert_int_equal(status, 0);
    orr_file printed = orr_file_load(test_path("printed"));
    assert_string_equal(printed.bytes, "");
    orr_file_release(&printed);
}

static pid_t launch_recorded(void (*tick)(orr_app *app, float dt)) {
    char settings[512];
    snprintf(settings, sizeof settings,
             "drivers=wave\nsample-type=float32\nchannels=stereo\nfrequency=%d\n[wave]\nfile=%s\n",
             RATE, test_path("card.wav"));
    return launch(settings, tick);
}

// From the first sound to the last.
static recording read_card(void) {
    SF_INFO info = {0};
    SNDFILE *file = sf_open(test_path("card.wav"), SFM_READ, &info);
    assert_non_null(file);
    recording heard = blank_recording((int)info.frames);
    sf_readf_float(file, heard.frames[0], info.frames);
    sf_close(file);
    for (; heard.count > 0 && heard.frames[0][RIGHT] == 0; heard.count--) heard.frames++;
    while (heard.count > 0 && last_sample(heard, RIGHT) == 0) heard.count--;
    return heard;
}

static void quit_soon(orr_app *app, float dt) {
    (void)dt;
    if (orr_app_ticks(app) == 20) orr_app_quit(app);
}

TEST(with_no_card_a_game_runs_and_prints_nothing) {
    check_quiet_exit(launch("drivers=alsa\n", quit_soon));
}

static void stall(orr_app *app, float dt) {
    if (orr_app_ticks(app) == 10) wait_for(2.5);
    quit_soon(app, dt);
}

TEST(streams_play_on_in_step_through_a_frame_longer_than_their_queues) {
    check_quiet_exit(launch_recorded(stall));
    recording heard = read_card();
    assert_true(heard.count > 16 * 4096);
    for (int i = 0; i < heard.count; i++) {
        CHECK_NEAR(heard.frames[i][LEFT], 0, 1e-5);
        CHECK_NEAR(heard.frames[i][RIGHT], tone(i, RIGHT), 1e-4);
    }
}

static void freeze(orr_app *app, float dt) {
    if (orr_app_ticks(app) == 10) raise(SIGSTOP);
    if (orr_app_ticks(app) == 11) wait_for(0.5);
    quit_soon(app, dt);
}

// The WAV writer makes up for lost time in one go, which drains the queues.
TEST(streams_start_again_in_step_after_the_whole_program_stood_still) {
    pid_t child = launch_recorded(freeze);
    waitpid(child, NULL, WUNTRACED);
    wait_for(2);
    kill(child, SIGCONT);
    check_quiet_exit(child);
    recording heard = read_card();
    assert_true(heard.count > 2 * RATE);
    recording ending = {heard.frames + heard.count - RATE / 10, RATE / 10};
    CHECK_NEAR(peak(ending, 0), 0.25, 0.002);
    for (int i = 0; i < ending.count; i++) CHECK_NEAR(ending.frames[i][LEFT], 0, 1e-5);
}
