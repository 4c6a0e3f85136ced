// Plays a scene with bodies of its own, as a game would, and prints who does what to whom. Half way
// through it saves the world, frees it, and goes on from what it saved.
//
//   example MODEL SCENE SEED SECONDS

#include "peoplekit.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define FRAMES_A_SECOND 30
#define SENSING_RANGE 12.0

typedef struct {
    double x, y, speed;
} Character;

static void check(bool is_fine) {
    if (!is_fine) {
        fprintf(stderr, "%s\n", pk_last_error());
        exit(1);
    }
}

static double distance(const Character *one, const Character *other) {
    double east = other->x - one->x, north = other->y - one->y;
    return sqrt(east * east + north * north);
}

// A game would also ask its physics what is in the way.
static void sense(PkWorld *world, const Character *all, uint32_t who, PkSense *room) {
    size_t count = 0;
    for (uint32_t other = 0; other < pk_count(world); other++) {
        double metres = distance(&all[who], &all[other]);
        if (other != who && metres <= SENSING_RANGE) {
            room[count++] = (PkSense){.other = other, .metres = metres, .sees = true, .hears = true};
        }
    }
    check(pk_sense(world, who, room, count));
}

// A game would also play intent.clip while the intent is to perform.
static void move(PkWorld *world, Character *all, uint32_t who) {
    PkIntent intent;
    check(pk_intent(world, who, &intent));
    if (intent.kind != PkIntentKind_Approach && intent.kind != PkIntentKind_Leave) {
        return;
    }
    Character *me = &all[who], *other = &all[intent.other];
    double gap = distance(me, other), pace = me->speed / FRAMES_A_SECOND;
    double step = intent.kind == PkIntentKind_Leave ? -pace : gap > intent.metres ? pace : 0;
    if (gap > 0) {
        me->x += (other->x - me->x) / gap * step;
        me->y += (other->y - me->y) / gap * step;
    }
}

static void print_acts(PkWorld *world) {
    for (uint32_t index = 0; index < pk_event_count(world); index++) {
        PkEvent event;
        check(pk_event(world, index, &event));
        if (event.kind == PkEventKind_Act) {
            PkIndividual actor, target;
            check(pk_individual(world, event.who, &actor) && pk_individual(world, event.other, &target));
            printf("%.1f %s %s %s\n", event.time, actor.id, event.action, target.id);
        }
    }
}

static PkWorld *reloaded(const PkModel *model, PkWorld *world) {
    size_t length;
    const uint8_t *saved = pk_world_save(world, &length);
    check(saved != NULL);
    PkWorld *restored = pk_world_restore(model, saved, length);
    check(restored != NULL);
    pk_world_free(world);
    return restored;
}

int main(int count, char **arguments) {
    if (count != 5) {
        fprintf(stderr, "usage: example MODEL SCENE SEED SECONDS\n");
        return 2;
    }
    PkModel *model = pk_model_open(arguments[1]);
    check(model != NULL);
    PkWorld *world = pk_world_new(model, arguments[2], strtoull(arguments[3], NULL, 10), PkBodies_Engine);
    check(world != NULL);

    uint32_t everyone = pk_count(world);
    Character *all = calloc(everyone + 1, sizeof *all);
    PkSense *room = calloc(everyone + 1, sizeof *room);
    if (all == NULL || room == NULL) {
        return 1;
    }
    for (uint32_t who = 0; who < everyone; who++) {
        PkIndividual individual;
        PkBody start;
        check(pk_individual(world, who, &individual) && pk_body(world, who, &start));
        all[who] = (Character){start.x, start.y, individual.walking_speed};
    }

    long frames = atol(arguments[4]) * FRAMES_A_SECOND;
    for (long frame = 0; frame < frames; frame++) {
        for (uint32_t who = 0; who < everyone; who++) {
            sense(world, all, who, room);
        }
        check(pk_advance(world, 1.0 / FRAMES_A_SECOND));
        print_acts(world);
        for (uint32_t who = 0; who < everyone; who++) {
            move(world, all, who);
        }
        if (frame == frames / 2) {
            world = reloaded(model, world);
        }
    }

    free(room);
    free(all);
    pk_world_free(world);
    pk_model_free(model);
    return 0;
}
