#include "scene/animation/playhead.h"

/// Takes off the whole cycles, each of which would end where it began, and counts their passes.
static double skip_cycles(orr__playhead *head, const orr__clip_frames *frames) {
    bool even = head->frame_time > 0;
    double period = even ? (double)head->frame_time * frames->count : frames->total;
    if (fabs(head->time) < 2 * period) return 0;
    int passes = 1;
    if (head->bounce && frames->count > 1) {
        float first = even ? head->frame_time : frames->durations[0];
        float last = even ? head->frame_time : frames->durations[frames->count - 1];
        period = 2 * period - (double)first - (double)last;
        passes = 2;
    }
    // One cycle is left to walk. A ping-pong shows its very first frame as part of the first pass,
    // so only after that is the cycle exact.
    double rest = fmod(head->time, period) + copysign(period, head->time);
    double cycles = round((head->time - rest) / copysign(period, head->time));
    if (head->passes > 0) {
        int spare = (head->passes - 1) / passes;
        if (cycles > spare) {
            cycles = spare;
            rest = head->time - copysign(cycles * period, head->time);
        }
        head->passes -= (int)cycles * passes;
    }
    head->time = rest;
    return cycles * passes;
}

/// Goes one frame on, or with a `sign` of -1 one back. False at the end of the last pass.
static bool next_frame(orr__playhead *head, int count, int sign, orr__passage *passage) {
    int step = sign * head->way;
    int next = head->frame + step;
    if (next < 0 || next >= count) {
        if (head->passes == 1) return false;
        if (head->passes > 0) head->passes--;
        passage->loops++;
        if (head->bounce) head->way = (int8_t)-head->way;
        next = head->bounce && count > 1 ? head->frame - step : next - step * count;
    }
    head->frame = next;
    return true;
}

void orr__playhead_settle(orr__playhead *head, const orr__clip_frames *frames,
                          orr__passage *passage) {
    passage->loops += skip_cycles(head, frames);
    while (!orr__playhead_is_settled(head, frames)) {
        bool forwards = head->time > 0;
        if (forwards) head->time -= orr__playhead_duration(head, frames);
        if (!next_frame(head, frames->count, forwards ? 1 : -1, passage)) {
            head->time = 0;
            passage->complete = true;
            break;
        }
        if (!forwards) head->time += orr__playhead_duration(head, frames);
    }
}
