/// Orrery: a small 2D game engine with a retained scene graph. This header includes all the rest.
#ifndef ORRERY_H
#define ORRERY_H

#include <orrery/animation.h>
#include <orrery/app.h>
#include <orrery/atlas.h>
#include <orrery/base.h>
#include <orrery/bounds.h>
#include <orrery/camera.h>
#include <orrery/clip.h>
#include <orrery/collider.h>
#include <orrery/color.h>
#include <orrery/effect.h>
#include <orrery/error.h>
#include <orrery/file.h>
#include <orrery/graphics.h>
#include <orrery/image.h>
#include <orrery/input.h>
#include <orrery/kind.h>
#include <orrery/map.h>
#include <orrery/math.h>
#include <orrery/memory.h>
#include <orrery/motion.h>
#include <orrery/node.h>
#include <orrery/panel.h>
#include <orrery/particles.h>
#include <orrery/pointer.h>
#include <orrery/query.h>
#include <orrery/random.h>
#include <orrery/save.h>
#include <orrery/scene.h>
#include <orrery/shape.h>
#include <orrery/sound.h>
#include <orrery/sprite.h>
#include <orrery/text.h>
#include <orrery/transform.h>
#include <orrery/tree.h>
#include <orrery/tween.h>

#endif
