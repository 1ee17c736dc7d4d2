// Box2D's side: its trees and its manifold functions, with no world, bodies or solver.
// Pairs are kept between frames, and a mover's box in the tree looks ahead along its velocity.
#include "collision/field.h"

#include <algorithm>
#include <box2d/b2_distance.h>
#include <box2d/box2d.h>
#include <vector>

namespace {

struct Tuning {
    const char *name;
    int look_ahead; ///< How many frames of travel a box in the tree covers.
};

constexpr Tuning tunings[] = {
    {"ahead 1", 1}, {"ahead 4", 4}, {"ahead 12", 12}, {"ahead 24", 24}, {"ahead 48", 48},
};

b2Vec2 vec(orr_vec2 v) {
    return {v.x, v.y};
}

/// A tree whose leaves are bodies, and whose queries take lambdas.
class Tree {
  public:
    int add(const b2AABB &box, int body) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr): user data is all that a leaf can carry
        return tree.CreateProxy(box, reinterpret_cast<void *>(intptr_t(body)));
    }

    const b2AABB &move(int proxy, const b2AABB &box, b2Vec2 lead) {
        tree.MoveProxy(proxy, box, (1 / b2_aabbMultiplier) * lead);
        return tree.GetFatAABB(proxy);
    }

    template <typename Visit> void query(const b2AABB &box, Visit visit) const {
        Visitor<Visit> visitor{tree, visit};
        tree.Query(&visitor, box);
    }

    template <typename Visit> void cast(const b2RayCastInput &ray, Visit visit) const {
        Visitor<Visit> visitor{tree, visit};
        tree.RayCast(&visitor, ray);
    }

  private:
    template <typename Visit> class Visitor {
      public:
        Visitor(const b2DynamicTree &source, Visit &callback) : tree(source), visit(callback) {
        }

        bool QueryCallback(int proxy) {
            visit(body_at(proxy));
            return true;
        }

        float RayCastCallback(const b2RayCastInput &ray, int proxy) {
            return visit(ray, body_at(proxy));
        }

      private:
        int body_at(int proxy) const {
            return int(reinterpret_cast<intptr_t>(tree.GetUserData(proxy)));
        }

        const b2DynamicTree &tree;
        Visit &visit;
    };

    b2DynamicTree tree;
};

class Game {
  public:
    Game(const job *task, int frames_ahead)
        : scene(field_create(task)), found(findings_create(scene)), look_ahead(frames_ahead),
          bodies(size_t(scene->count)), leaves(size_t(scene->mover_count)),
          moved(bodies.size(), 0) {
        circles.reserve(bodies.size());
        polygons.reserve(bodies.size());
        for (int i = 0; i < scene->count; i++) add_body(i);
        for (int i = 0; i < scene->mover_count; i++) find_pairs(i);
    }

    void frame() {
        field_update(scene);
        found.count = 0;
        if (scene->plan == FIELD_BULLETS) {
            for (int i = 0; i < scene->mover_count; i++) cast_bullet(i);
            return;
        }
        for (int i = 0; i < scene->mover_count; i++) move(i);
        update_pairs();
        for (Pair pair : pairs) collide(pair.a, pair.b);
        for (int i = 0; i < scene->ray_count; i++) cast_ray(i);
    }

    evidence witness() const {
        return findings_evidence(&found, scene);
    }

  private:
    struct Body {
        b2AABB box;
        b2Transform at;
        const b2CircleShape *circle;
        const b2PolygonShape *polygon;
    };

    struct Leaf {
        b2AABB box;
        int proxy;
        float reach; ///< A box this far out holds the body at any angle.
    };

    struct Pair {
        int a, b;
    };

    static const b2Shape *shape_of(const Body &body) {
        return body.circle ? static_cast<const b2Shape *>(body.circle) : body.polygon;
    }

    static b2AABB around(b2Vec2 from, b2Vec2 to, float reach) {
        return {b2Min(from, to) - b2Vec2(reach, reach), b2Max(from, to) + b2Vec2(reach, reach)};
    }

    const b2PolygonShape *make_polygon(body shape) {
        orr_vec2 corners[MAX_CORNERS];
        b2Vec2 points[MAX_CORNERS];
        int count = body_corners(shape, corners);
        std::transform(corners, corners + count, points, vec);
        b2PolygonShape &polygon = polygons.emplace_back();
        polygon.Set(points, count);
        polygon.m_radius = 0; // The skin would make contacts of near misses.
        return &polygon;
    }

    void add_body(int i) {
        body shape = scene->bodies[i];
        Body &made = bodies[size_t(i)];
        made.at.Set(vec(scene->positions[i]), scene->angles[i]);
        if (shape.form == BODY_CIRCLE) {
            circles.emplace_back().m_radius = shape.half.x;
            made.circle = &circles.back();
        } else {
            made.polygon = make_polygon(shape);
        }
        shape_of(made)->ComputeAABB(&made.box, made.at, 0);
        if (i >= scene->mover_count) {
            stills.add(made.box, i);
            return;
        }
        // The first boxes run out one after another, as they would in a game long under way.
        Leaf &leaf = leaves[size_t(i)];
        b2Vec2 step = vec(scene->velocities[i]);
        b2Vec2 placed = made.at.p - float(i % (look_ahead + 1)) * step;
        leaf.reach = shape.form == BODY_BOX ? vec(shape.half).Length() : shape.half.x;
        leaf.box = around(placed, placed + float(look_ahead) * step, leaf.reach);
        leaf.proxy = movers.add(leaf.box, i);
        moved[size_t(i)] = 1;
    }

    void move(int i) {
        Body &mover = bodies[size_t(i)];
        Leaf &leaf = leaves[size_t(i)];
        mover.at.p = vec(scene->positions[i]);
        b2AABB any_angle = around(mover.at.p, mover.at.p, leaf.reach);
        if (mover.polygon) {
            mover.at.q.Set(scene->angles[i]);
            mover.polygon->ComputeAABB(&mover.box, mover.at, 0);
        } else {
            mover.box = any_angle;
        }
        moved[size_t(i)] = !leaf.box.Contains(mover.box);
        if (moved[size_t(i)])
            leaf.box =
                movers.move(leaf.proxy, any_angle, float(look_ahead) * vec(scene->velocities[i]));
    }

    void find_pairs(int i) {
        const b2AABB &box = leaves[size_t(i)].box;
        stills.query(box, [&](int other) { pairs.push_back({i, other}); });
        movers.query(box, [&](int other) {
            if (other < i || !moved[size_t(other)]) pairs.push_back({i, other});
        });
    }

    // A leaf that moved finds all of its pairs again, so no set is needed to tell new from old.
    void update_pairs() {
        auto is_stale = [&](Pair pair) { return moved[size_t(pair.a)] | moved[size_t(pair.b)]; };
        pairs.erase(std::remove_if(pairs.begin(), pairs.end(), is_stale), pairs.end());
        for (int i = 0; i < scene->mover_count; i++)
            if (moved[size_t(i)]) find_pairs(i);
    }

    void collide(int first, int second) {
        const Body *a = &bodies[size_t(first)], *b = &bodies[size_t(second)];
        if (!b2TestOverlap(a->box, b->box)) return;
        if (a->circle) {
            std::swap(a, b);
            std::swap(first, second);
        }
        b2Manifold manifold;
        if (a->circle) {
            b2CollideCircles(&manifold, a->circle, a->at, b->circle, b->at);
        } else if (b->circle) {
            b2CollidePolygonAndCircle(&manifold, a->polygon, a->at, b->circle, b->at);
        } else {
            b2CollidePolygons(&manifold, a->polygon, a->at, b->polygon, b->at);
        }
        if (!manifold.pointCount) return;
        b2WorldManifold world;
        world.Initialize(&manifold, a->at, shape_of(*a)->m_radius, b->at, shape_of(*b)->m_radius);
        float depth = -b2Min(world.separations[0], world.separations[manifold.pointCount - 1]);
        findings_add(&found, {first, second, {world.normal.x, world.normal.y}, depth, 0, false});
    }

    void cast_ray(int i) {
        b2Vec2 from = vec(scene->ray_origins[i]), delta = vec(scene->ray_deltas[i]);
        b2RayCastOutput nearest = {{0, 0}, 1};
        int struck = -1;
        auto meet = [&](const b2RayCastInput &ray, int other) {
            const Body &target = bodies[size_t(other)];
            b2RayCastOutput hit = {{0, 0}, 0};
            bool is_inside =
                target.box.Contains({from, from}) && shape_of(target)->TestPoint(target.at, from);
            if (!is_inside && !shape_of(target)->RayCast(&hit, ray, target.at, 0))
                return ray.maxFraction;
            nearest = hit;
            struck = other;
            return hit.fraction;
        };
        stills.cast({from, from + delta, 1}, meet);
        if (nearest.fraction > 0) movers.cast({from, from + delta, nearest.fraction}, meet);
        if (struck < 0) return;
        orr_vec2 normal = {nearest.normal.x, nearest.normal.y};
        findings_add(&found, {i, struck, normal, 0, nearest.fraction * delta.Length(), true});
    }

    void cast_bullet(int i) {
        b2Vec2 to = vec(scene->positions[i]);
        b2ShapeCastInput input;
        input.proxyB.Set(bodies[size_t(i)].circle, 0);
        input.translationB = vec(scene->velocities[i]);
        input.transformB.p = to - input.translationB;
        input.transformB.q.SetIdentity();
        stills.query(around(input.transformB.p, to, input.proxyB.m_radius), [&](int other) {
            input.proxyA.Set(bodies[size_t(other)].polygon, 0);
            input.transformA = bodies[size_t(other)].at;
            b2ShapeCastOutput hit;
            if (b2ShapeCast(&hit, &input))
                findings_add(&found, {i, other, {hit.normal.x, hit.normal.y}, 0, 0, false});
        });
    }

    field *scene;
    findings found;
    int look_ahead;
    std::vector<Body> bodies;
    std::vector<Leaf> leaves;
    std::vector<uint8_t> moved;
    std::vector<b2CircleShape> circles;
    std::vector<b2PolygonShape> polygons;
    std::vector<Pair> pairs;
    Tree stills, movers;
};

const char *tuning_name(const workload *load, int index) {
    if (load->plan == FIELD_BULLETS) return index == 0 ? "shape casts" : nullptr;
    return tunings[index].name;
}

void *create(const job *task, int index) {
    return new Game(task, tunings[index].look_ahead);
}

void frame(void *state) {
    static_cast<Game *>(state)->frame();
}

evidence witness(void *state) {
    return static_cast<Game *>(state)->witness();
}

} // namespace

extern "C" const engine box2d_collision = {
    "Box2D", tuning_name, COUNT_OF(tunings), create, frame, witness,
};
