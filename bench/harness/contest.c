#include "harness/contest.h"

#include "harness/worker.h"

#include <malloc.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

enum {
    MAX_ENTRANTS = 16,
    MAX_FRAMES = 1000,
    TURNS = 5,
    ASK_EVIDENCE = -1, ///< Any other request is a number of frames.
};

/// Where a round of all engines is quicker than this, in milliseconds, the caches matter.
#define BRIEF_ROUND 150.0

/// One engine with one tuning.
typedef struct entrant {
    const job *task;
    int side, tuning;
    worker process;
    double cost; ///< Of a frame in its latest turn.
    double samples[MAX_FRAMES];
    int sample_count;
} entrant;

typedef struct contest {
    const job *task;
    entrant entrants[MAX_ENTRANTS];
    int count;
    verdict verdict;
} contest;

static const engine *engine_of(const entrant *who) {
    return who->task->suite->engines[who->side];
}

/// llvmpipe takes memory for each draw call, and frees it at the end of the frame. If nothing else
/// happens to lie above that, glibc hands it back and every frame faults it in again, which doubles
/// the time of a side with many draw calls in some processes and not in others.
static void keep_freed_memory(void) {
    mallopt(M_TRIM_THRESHOLD, -1);
    mallopt(M_MMAP_THRESHOLD, 32 << 20); // the most; it no longer rises by itself
}

static void serve(worker parent, const void *argument) {
    const entrant *self = argument;
    const engine *side = engine_of(self);
    keep_freed_memory();
    if (self->task->mode == MODE_CPU) take_driver_out();
    void *state = side->create(self->task, self->tuning);
    worker_send(parent, "", 1);
    double times[MAX_FRAMES];
    for (int request; worker_receive(parent, &request, sizeof request);) {
        for (int i = 0; i < request; i++) {
            double start = now_ms();
            side->frame(state);
            times[i] = now_ms() - start;
        }
        if (*orr_error_last()) give_up("Orrery reported an error");
        if (request == ASK_EVIDENCE) {
            evidence seen = side->witness(state);
            worker_send(parent, &seen.size, sizeof seen.size);
            worker_send(parent, seen.bytes, seen.size);
            free(seen.bytes);
        } else {
            worker_send(parent, times, (size_t)request * sizeof *times);
        }
    }
}

static void enter(contest *match, int side, int tuning) {
    if (match->count == MAX_ENTRANTS) give_up("more than %d tunings", MAX_ENTRANTS);
    entrant *who = &match->entrants[match->count++];
    *who = (entrant){.task = match->task, .side = side, .tuning = tuning};
    who->process = worker_start(serve, who);
    // One at a time: SFML waits for ever if another window covers its own as that opens.
    // An entrant that fails to start is found out in the first round.
    char ready;
    worker_receive(who->process, &ready, 1);
}

static void dismiss_all(contest *match) {
    for (int i = 0; i < match->count; i++) worker_stop(match->entrants[i].process);
}

static bool lose(contest *match, const entrant *who) {
    match->verdict.agree = false;
    snprintf(match->verdict.note, sizeof match->verdict.note, "%s stopped", engine_of(who)->name);
    return false;
}

/// Has an entrant run `frames`, and keeps the times of the last `kept`.
static bool play_turn(contest *match, entrant *who, int frames, int kept) {
    double times[MAX_FRAMES];
    if (!worker_send(who->process, &frames, sizeof frames) ||
        !worker_receive(who->process, times, (size_t)frames * sizeof *times))
        return lose(match, who);
    for (int f = frames - kept; f < frames; f++) who->samples[who->sample_count++] = times[f];
    who->cost = summarize(times, frames).median;
    return true;
}

static bool play_round(contest *match, int frames, int kept) {
    for (int i = 0; i < match->count; i++)
        if (!play_turn(match, &match->entrants[i], frames, kept)) return false;
    return true;
}

static double round_cost(const contest *match) {
    double sum = 0;
    for (int i = 0; i < match->count; i++) sum += match->entrants[i].cost;
    return sum;
}

static int frames_within(const contest *match, double budget_ms, double cost, int most) {
    if (match->task->settings.quick) budget_ms /= 5;
    return (int)fmin(fmax(budget_ms / cost, 1), most);
}

static bool ask_evidence(contest *match, const entrant *who, evidence *seen) {
    int request = ASK_EVIDENCE;
    if (!worker_send(who->process, &request, sizeof request) ||
        !worker_receive(who->process, &seen->size, sizeof seen->size))
        return lose(match, who);
    seen->bytes = allocate(seen->size, 1);
    return worker_receive(who->process, seen->bytes, seen->size) || lose(match, who);
}

/// Holds every peer to the first entrant, which is Orrery.
static bool check(contest *match) {
    if (match->task->settings.only) return true;
    evidence ours = {0};
    bool agree = ask_evidence(match, &match->entrants[0], &ours);
    for (int i = 1; agree && i < match->count; i++) {
        evidence theirs = {0};
        agree = ask_evidence(match, &match->entrants[i], &theirs);
        if (agree) {
            verdict found = match->task->suite->compare(match->task, ours, theirs);
            match->verdict = found;
            agree = found.agree;
            if (!agree)
                snprintf(match->verdict.note, sizeof found.note, "unlike %.10s: %.90s",
                         engine_of(&match->entrants[i])->name, found.note);
        }
        free(theirs.bytes);
    }
    free(ours.bytes);
    return agree;
}

/// Warms everyone up, and then keeps the fastest tuning of each engine.
static bool hold_trials(contest *match) {
    if (!play_round(match, 1, 0)) return false;
    // The first frame builds things and compiles shaders, so it says little of the rest.
    if (!play_round(match, 1, 0)) return false;
    // However slow the frames, one is too few to choose by.
    bool slow = round_cost(match) >= 3 * BRIEF_ROUND;
    for (int turn = 0; turn < 3 && !(slow && match->task->settings.quick); turn++) {
        int frames = frames_within(match, 300, round_cost(match), 30);
        if (!play_round(match, frames, turn || slow ? frames : 0)) return false;
    }
    int kept = 0;
    for (int i = 0; i < match->count; i++) {
        entrant *who = &match->entrants[i];
        if (who->sample_count) who->cost = summarize(who->samples, who->sample_count).median;
        who->sample_count = 0;
        entrant *rival = kept ? &match->entrants[kept - 1] : NULL;
        if (!rival || rival->side != who->side) {
            match->entrants[kept++] = *who;
        } else if (who->cost < rival->cost) {
            worker_stop(rival->process);
            *rival = *who;
        } else {
            worker_stop(who->process);
        }
    }
    match->count = kept;
    return true;
}

/// With no driver there is no picture to compare.
static bool is_blind(const job *task) {
    return task->suite->draws && task->mode == MODE_CPU;
}

static bool take_turns(contest *match) {
    const job *task = match->task;
    for (int turn = 0; turn < TURNS; turn++) {
        // Engines that are to be compared keep in step. Others each get as long, so that a slow
        // peer does not leave the rest with few samples.
        double all = round_cost(match);
        for (entrant *who = match->entrants; who < match->entrants + match->count; who++) {
            double cost = is_blind(task) ? who->cost * match->count : all;
            int frames = frames_within(match, 2500.0 / TURNS, cost, MAX_FRAMES / TURNS);
            // A turn starts with the caches full of another engine, which no game has to suffer.
            int untimed = cost < BRIEF_ROUND ? 2 : 0;
            if (!play_turn(match, who, untimed + frames, frames)) return false;
        }
        if (!task->suite->draws && !check(match)) return false;
    }
    return task->mode == MODE_CPU || check(match);
}

/// The tunings that were timed blind draw two frames again, on the real driver.
static verdict check_with_driver(const contest *timed) {
    job task = *timed->task;
    task.mode = MODE_FRAME;
    contest match = {.task = &task};
    for (int i = 0; i < timed->count; i++)
        enter(&match, timed->entrants[i].side, timed->entrants[i].tuning);
    if (play_round(&match, 2, 0)) check(&match);
    dismiss_all(&match);
    return match.verdict;
}

static const char *tuning_name(const job *task, int side, int tuning) {
    const engine *chosen = task->suite->engines[side];
    return chosen->tuning_name ? chosen->tuning_name(task->workload, tuning) : "defaults";
}

outcome contest_run(const job *task) {
    contest match = {.task = task, .verdict = {.agree = true, .note = "not compared"}};
    const char *only = task->settings.only;
    for (int side = 0; side < ENGINES; side++) {
        const engine *chosen = task->suite->engines[side];
        if (only && strcasecmp(only, chosen->name) != 0) continue;
        for (int tuning = 0; tuning < chosen->tunings; tuning++)
            if (tuning_name(task, side, tuning)) enter(&match, side, tuning);
    }
    bool finished = hold_trials(&match) && take_turns(&match);
    dismiss_all(&match);

    outcome result = {.job = *task, .verdict = match.verdict};
    for (int i = 0; i < match.count; i++) {
        entrant *who = &match.entrants[i];
        if (!who->sample_count) continue;
        result.timings[who->side] = summarize(who->samples, who->sample_count);
        result.tunings[who->side] = tuning_name(task, who->side, who->tuning);
        if (!result.frames || who->sample_count < result.frames) result.frames = who->sample_count;
    }
    if (finished && !only && is_blind(task)) result.verdict = check_with_driver(&match);
    return result;
}
