// SFML's side: vertex arrays, or an sf::Sprite for each.
#include "drawing/driver.h"
#include "drawing/quads.h"

#include <SFML/Graphics.hpp>
#include <array>

namespace {

static_assert(sizeof(vertex) == sizeof(sf::Vertex), "the vertices are drawn as they are");

class Game {
  public:
    Game(const job *task, quad_storage storage)
        : batch(quads_create(task, storage, false)),
          window(sf::VideoMode(SCREEN_WIDTH, SCREEN_HEIGHT), "SFML") {
        window.setVerticalSyncEnabled(false);
        driver_begin(task->mode);
        for (size_t i = 0; i < size_t(batch->texture_count); i++) load(i);
        if (storage == QUADS_NONE) make_sprites();
        if (storage == QUADS_BUFFERED && !buffer.create(4 * size_t(batch->capacity)))
            give_up("no SFML vertex buffer");
    }

    void frame() {
        quads_update(batch);
        if (!batch->covered) window.clear(sf::Color(sf::Uint32(BACKGROUND) << 8 | 0xff));
        if (batch->storage == QUADS_NONE) {
            draw_sprites();
        } else {
            quads_draw(batch, batch->storage == QUADS_BUFFERED ? draw_buffer : draw_vertices, this);
        }
        driver_end_frame();
    }

  private:
    void load(size_t index) {
        const picture &art = batch->textures[index];
        sf::Texture &texture = textures[index];
        if (!texture.create(unsigned(art.width), unsigned(art.height))) give_up("no SFML texture");
        texture.update(art.pixels);
        texture.setSmooth(true);
        auto behind = art.additive ? sf::BlendMode::One : sf::BlendMode::OneMinusSrcAlpha;
        states[index].texture = &texture;
        states[index].blendMode =
            art.opaque ? sf::BlendNone : sf::BlendMode(sf::BlendMode::One, behind);
    }

    // One sprite for each picture, moved about like a stamp, stays in the cache.
    void make_sprites() {
        const stage *scene = batch->scene;
        for (int i = 0; i < scene->count; i++) {
            sf::Sprite &sprite = sprites[scene->looks[i]];
            if (sprite.getTexture()) continue;
            orr_rect from = quads_source(batch, i);
            sprite.setTexture(textures[batch->texture_count > 1 ? scene->looks[i] : 0]);
            sprite.setTextureRect(
                sf::IntRect(sf::FloatRect(from.x, from.y, from.width, from.height)));
            sprite.setOrigin(from.width / 2, from.height / 2);
        }
    }

    void draw_sprites() {
        const stage *scene = batch->scene;
        for (const quad_run *run = batch->runs; run < batch->runs + batch->run_count; run++) {
            for (int i = run->first; i < run->first + run->count; i++) {
                sf::Sprite &sprite = sprites[scene->looks[i]];
                sprite.setPosition(batch->positions[i].x, batch->positions[i].y);
                if (scene->angles) sprite.setRotation(scene->angles[i] * (180 / ORR_PI));
                window.draw(sprite, states[size_t(run->texture)]);
            }
            driver_copy_unseen(size_t(run->count) * 4 * sizeof(vertex));
        }
    }

    static void draw_vertices(void *user, int texture, const vertex *from, int count) {
        auto *self = static_cast<Game *>(user);
        self->window.draw(reinterpret_cast<const sf::Vertex *>(from), 4 * size_t(count), sf::Quads,
                          self->states[size_t(texture)]);
        driver_copy(from, 4 * size_t(count) * sizeof(vertex));
    }

    static void draw_buffer(void *user, int texture, const vertex *from, int /*count*/) {
        auto *self = static_cast<Game *>(user);
        const quad_run *changes = self->batch->changes;
        for (const quad_run *run = changes; run < changes + self->batch->change_count; run++) {
            const auto *changed = reinterpret_cast<const sf::Vertex *>(from + 4 * run->first);
            self->buffer.update(changed, 4 * size_t(run->count), 4 * unsigned(run->first));
            driver_copy(changed, 4 * size_t(run->count) * sizeof(vertex));
        }
        self->window.draw(self->buffer, self->states[size_t(texture)]);
    }

    quads *batch;
    sf::RenderWindow window;
    sf::VertexBuffer buffer{sf::Quads, sf::VertexBuffer::Dynamic};
    std::array<sf::Texture, MAX_PICTURES> textures;
    std::array<sf::RenderStates, MAX_PICTURES> states;
    std::array<sf::Sprite, MAX_PICTURES> sprites;
};

void *create(const job *task, int tuning) {
    // Every window on a virtual display would warn that it has no vertical sync to switch off.
    sf::err().rdbuf(nullptr);
    return new Game(task, quad_storage(tuning));
}

void frame(void *state) {
    static_cast<Game *>(state)->frame();
}

} // namespace

extern "C" const engine sfml_drawing = {
    "SFML", quads_storage_name, QUADS_BUFFERED + 1, create, frame, driver_read_picture,
};
