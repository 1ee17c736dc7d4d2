// A best score that outlives the program. Try it with --record FILE, and then --replay FILE.
#include <orrery.h>

static orr_node board;
static int score;

static void start(orr_app *app) {
    orr_save_set_number(app, "visits", orr_save_number(app, "visits", 0) + 1);
    board = orr_text_create(orr_app_root(app), &(orr_text_desc){
                                                   .size = 40,
                                                   .align = ORR_ALIGN_CENTER,
                                                   .anchor = ORR_ANCHOR_CENTER,
                                                   .node.position = {640, 360},
                                               });
}

static void tick(orr_app *app, float dt) {
    (void)dt;
    if (orr_key_pressed(app, ORR_KEY_SPACE)) score++;
    if (score > orr_save_number(app, "best", 0)) orr_save_set_number(app, "best", score);
    if (orr_key_pressed(app, ORR_KEY_DELETE)) {
        orr_save_remove(app, "best");
        score = 0;
    }
    orr_text_printf(board, "Visit %.0f\nScore %d, best %.0f\n\nSpace scores. Delete forgets.",
                    orr_save_number(app, "visits", 0), score, orr_save_number(app, "best", 0));
}

int main(int argc, char **argv) {
    return orr_run(argc, argv,
                   &(orr_app_desc){
                       .title = "Saves",
                       .save_name = "orrery-example",
                       .start = start,
                       .tick = tick,
                   });
}
