// Ratios span two orders of magnitude, so the axis is logarithmic and bars grow from 1x.
#include "harness/report.h"

#include <math.h>

enum { WIDTH = 760, LEFT = 170, RIGHT = 690, TOP = 84, ROW = 21, HEADING = 34, BOTTOM = 14 };

#define INK "#1f2933"
#define FAINT "#616e7c"
#define MET "#2a7ab0"
#define MISSED "#e0892b"

/// The powers of two at the ends of the axis.
typedef struct axis {
    int least, most;
} axis;

static double place(axis range, double ratio) {
    return LEFT + (log2(ratio) - range.least) / (range.most - range.least) * (RIGHT - LEFT);
}

static void label(FILE *file, double x, int y, const char *style, const char *text) {
    fprintf(file, "<text x=\"%.1f\" y=\"%d\" %s>%s</text>\n", x, y, style, text);
}

static void box(FILE *file, double x, int y, double width, int height, const char *fill) {
    fprintf(file, "<rect x=\"%.1f\" y=\"%d\" width=\"%.1f\" height=\"%d\" fill=\"%s\"/>\n", x, y,
            width, height, fill);
}

static bool starts_group(const outcome *results, int i) {
    return i == 0 || results[i].job.suite != results[i - 1].job.suite ||
           results[i].job.mode != results[i - 1].job.mode;
}

static void draw_frame(FILE *file, axis range, int height) {
    box(file, 0, 0, WIDTH, height, "#ffffff");
    label(file, 16, 28, "font-size=\"16\" font-weight=\"bold\"",
          "Orrery's speed as a multiple of the fastest peer's");
    box(file, 16, 41, 12, 12, MET);
    label(file, 34, 51, "", "median frame");
    box(file, 136, 41, 12, 12, MISSED);
    label(file, 154, 51, "", "slower, or short of its target");
    box(file, 336, 39, 2, 16, INK);
    label(file, 345, 51, "", "target");
    for (int power = range.least; power <= range.most; power++) {
        char text[32];
        double x = place(range, exp2(power));
        snprintf(text, sizeof text, "%g×", exp2(power));
        label(file, x, TOP - 6, "text-anchor=\"middle\" fill=\"" FAINT "\"", text);
        box(file, x - 0.5, TOP, 1, height - TOP - BOTTOM, power ? "#e4e7eb" : "#9aa5b1");
    }
}

static void draw_heading(FILE *file, const job *task, int y) {
    char text[128];
    snprintf(text, sizeof text, "%s (%s, %s)", report_title(task), task->suite->engines[1]->name,
             task->suite->engines[2]->name);
    box(file, 0, y + 8, WIDTH, HEADING - 12, "#f0f3f6");
    label(file, 16, y + 23, "font-weight=\"bold\"", text);
}

static void draw_bar(FILE *file, axis range, const outcome *result, int y) {
    double ratio = outcome_ratio(result), target = outcome_target(result);
    double even = place(range, 1);
    label(file, LEFT - 12, y + 14, "text-anchor=\"end\"", result->job.workload->name);
    if (ratio <= 0) {
        label(file, even + 6, y + 14, "fill=\"" FAINT "\"", "no result");
        return;
    }
    double end = place(range, ratio);
    box(file, fmin(even, end), y + 4, fabs(end - even), ROW - 8,
        ratio < fmax(target, 1) ? MISSED : MET);
    if (target > 0) box(file, place(range, target) - 1, y + 2, 2, ROW - 4, INK);
    char text[32];
    snprintf(text, sizeof text, "%.1f×", floor(ratio * 10) / 10);
    label(file, WIDTH - 16, y + 14, "text-anchor=\"end\"", text);
}

void report_chart(FILE *file, const outcome *results, int count) {
    axis range = {0, 2};
    int height = TOP + BOTTOM;
    for (int i = 0; i < count; i++) {
        height += ROW + (starts_group(results, i) ? HEADING : 0);
        double ratio = outcome_ratio(&results[i]);
        if (ratio <= 0) continue;
        range.least = (int)fmin(range.least, floor(log2(ratio)));
        range.most = (int)fmax(range.most, ceil(log2(fmax(ratio, outcome_target(&results[i])))));
    }
    fprintf(file,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
            "viewBox=\"0 0 %d %d\" font-family=\"Inter, Helvetica, Arial, sans-serif\" "
            "font-size=\"12\" fill=\"" INK "\">\n",
            WIDTH, height, WIDTH, height);
    draw_frame(file, range, height);
    for (int i = 0, y = TOP; i < count; i++, y += ROW) {
        if (starts_group(results, i)) {
            draw_heading(file, &results[i].job, y);
            y += HEADING;
        }
        draw_bar(file, range, &results[i], y);
    }
    fputs("</svg>\n", file);
}
