// A point or a circle against a small polygon. Mostly it meets a face, and that has a closed form.
// Corners, grazes and flattened polygons are left to the general search.
#include "collision/convex.h"

enum { MOST_FACES = 8 };

/// In pixels. What is nearer than this to a corner, or to touching, is in doubt.
#define DOUBT 1e-6

typedef struct face {
    orr__point start; ///< From the circle's centre.
    orr__point way, normal;
    double length;
    double distance; ///< Of the circle's rim from the face's line; negative behind it.
} face;

typedef struct faces {
    face all[MOST_FACES];
    orr__point center;
    double radius;
} faces;

static inline bool list_faces(const orr__posed *circle, const orr__posed *polygon, faces *out) {
    if (circle->count != 1 || polygon->count < 3 || polygon->count > MOST_FACES ||
        (circle->radius > 0 && !orr__keeps_circles(&circle->at))) {
        return false;
    }
    orr__point spoke = orr__linear(&circle->at, orr__widen(circle->points[0]));
    orr__point offset =
        orr__sub(orr__sub(orr__origin(&polygon->at), orr__origin(&circle->at)), spoke);
    out->center = orr__along(orr__origin(&circle->at), spoke, 1);
    out->radius = (double)circle->radius * orr__norm((orr__point){circle->at.a, circle->at.b});

    orr__point from = orr__linear(&polygon->at, orr__widen(polygon->points[polygon->count - 1]));
    orr__point first = from;
    double area = 0;
    double perimeter = 0;
    for (int i = 0; i < polygon->count; i++) {
        orr__point to = orr__linear(&polygon->at, orr__widen(polygon->points[i]));
        orr__point edge = orr__sub(to, from);
        double length = orr__norm(edge);
        if (!(length > DOUBT)) return false;
        out->all[i].start = orr__along(offset, from, 1);
        out->all[i].way = (orr__point){edge.x / length, edge.y / length};
        out->all[i].length = length;
        area += orr__cross(orr__sub(from, first), edge);
        perimeter += length;
        from = to;
    }
    double winding = copysign(1, area);
    for (face *one = out->all; one < out->all + polygon->count; one++) {
        one->normal = (orr__point){one->way.y * winding, -one->way.x * winding};
        one->distance = -orr__dot(one->start, one->normal) - out->radius;
    }
    return fabs(area) > 1e-6 * perimeter * perimeter;
}

/// Whether the centre, moved so, lies over the face and not beyond a corner.
static bool lies_over(const face *one, orr__point move) {
    double along = orr__dot(orr__sub(move, one->start), one->way);
    return along > DOUBT && along < one->length - DOUBT;
}

static bool gap_of(const faces *list, int count, orr__gap *gap) {
    const face *best = list->all;
    for (const face *one = best + 1; one < list->all + count; one++)
        best = one->distance > best->distance ? one : best;
    *gap = (orr__gap){best->distance, orr__times(best->normal, -1),
                      orr__along(list->center, best->normal, -list->radius)};
    return lies_over(best, (orr__point){0, 0});
}

bool orr__face_gap(const orr__posed *circle, const orr__posed *polygon, orr__gap *gap) {
    faces list;
    return list_faces(circle, polygon, &list) && gap_of(&list, polygon->count, gap);
}

bool orr__face_cast(const orr__posed *circle, orr__point delta, double limit,
                    const orr__posed *polygon, orr__impact *impact) {
    faces list;
    if (!list_faces(circle, polygon, &list)) return false;
    const face *entry = list.all;
    double in = -HUGE_VAL;
    double out = limit;
    for (const face *one = list.all; one < list.all + polygon->count; one++) {
        double closing = -orr__dot(delta, one->normal);
        double time = (one->distance - DOUBT) / fabs(closing);
        double enters = closing >= 0 ? time : -HUGE_VAL;
        double leaves = closing >= 0 ? HUGE_VAL : -time;
        entry = enters > in ? one : entry;
        in = enters > in ? enters : in;
        out = leaves < out ? leaves : out;
    }
    *impact = (orr__impact){0};
    if (in > out || out < 0) return true;
    if (in <= 0) {
        orr__gap gap;
        if (!gap_of(&list, polygon->count, &gap) || gap.distance > ORR_TOUCHING) return false;
        *impact = orr__impact_inside(gap);
        return true;
    }
    double time = entry->distance / -orr__dot(delta, entry->normal);
    orr__point move = orr__times(delta, time);
    orr__point point = orr__along(orr__along(list.center, move, 1), entry->normal, -list.radius);
    if (time <= limit) *impact = (orr__impact){true, false, time, entry->normal, point, 0};
    return lies_over(entry, move);
}
