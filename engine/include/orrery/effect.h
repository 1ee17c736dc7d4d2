/// Compositing: masks, filters, shaders, and drawing into images.
///
/// A filter, a sprite mask or a turned rectangle mask draws its subtree as one finished layer.
#ifndef ORRERY_EFFECT_H
#define ORRERY_EFFECT_H

#include <orrery/image.h>
#include <orrery/node.h>

ORR_BEGIN

/// A fragment shader of the game's own.
typedef struct orr_shader {
    uint32_t index, generation;
} orr_shader;

/// Where a shader comes from: `source` if set, else `path`. It is GLSL 3.30 with no version line,
/// and defines `vec4 shade(vec2 uv)`, which returns a premultiplied colour. `uv` runs from 0 to 1
/// over the sprite or layer, `vec4 source(vec2 uv)` samples that, and `vec2 source_size` is its
/// size in logical pixels.
typedef struct orr_shader_desc {
    const char *path;
    const char *source;
} orr_shader_desc;

/// What is done to a subtree once it is drawn: first the blur, then the shader.
typedef struct orr_filter_desc {
    float blur; ///< The standard deviation, in the node's own pixels.
    orr_shader shader;
    float padding; ///< How far past the subtree's bounds the shader draws.
} orr_filter_desc;

/// How to draw a subtree into an image. NULL, or a zeroed one, draws it over nothing, with the
/// node's own space as the image's logical pixels.
typedef struct orr_render_desc {
    orr_rect view; ///< The part of the node's own space that fills the image.
    orr_color background;
    bool keep; ///< Draws over what the image holds, instead of the background.
} orr_render_desc;

/// Clips the node and its descendants to a rectangle of its own space. Masks nest.
void orr_node_set_mask_rect(orr_node node, orr_rect rect);

/// Multiplies the node and its descendants by the alpha of a sprite, which is then not drawn
/// itself.
void orr_node_set_mask_sprite(orr_node node, orr_node sprite);

/// Removes the node's mask.
void orr_node_clear_mask(orr_node node);

/// Filters the node and its descendants; NULL removes the filter.
void orr_node_set_filter(orr_node node, const orr_filter_desc *desc);

/// Draws one sprite with a shader; a null one restores the usual.
void orr_sprite_set_shader(orr_node sprite, orr_shader shader);

/// Compiles a shader. A failure is reported with the file and the line. An app with no graphics
/// gives a handle that works and draws nothing.
orr_shader orr_shader_open(orr_app *app, const orr_shader_desc *desc);

/// `orr_shader_open` for a file.
orr_shader orr_shader_load(orr_app *app, const char *path);

/// Gives up the shader. What used it is drawn without it.
void orr_shader_release(orr_shader shader);

/// Sets a `float` uniform.
void orr_shader_set_float(orr_shader shader, const char *name, float value);

/// Sets a `vec2` uniform.
void orr_shader_set_vec2(orr_shader shader, const char *name, orr_vec2 value);

/// Sets a `vec4` uniform to a premultiplied colour.
void orr_shader_set_color(orr_shader shader, const char *name, orr_color color);

/// Draws a subtree into an image now, as for a minimap or a split screen. The node may be hidden
/// or detached. From the `frame` callback, it is drawn between ticks as the screen is.
bool orr_node_render(orr_node node, orr_image target, const orr_render_desc *desc);

ORR_END

#endif
