// Calls every function of the C API, wrongly and rightly. Its argument is the camp's model file.

#include "peoplekit.h"

#include <cassert>
#include <cmath>
#include <cstring>
#include <string>

#define REFUSED(call, words) assert(!(call) && std::strstr(pk_last_error(), words))

static void models(const PkModel *model) {
    PkEntry entry;
    REFUSED(pk_model_open(nullptr), "path");
    REFUSED(pk_model_open("\xff"), "UTF-8");
    REFUSED(pk_model_read(nullptr, 9), "bytes");
    REFUSED(pk_model_read(reinterpret_cast<const uint8_t *>("<a>"), 3), "model");
    REFUSED(pk_model_entry(nullptr, PkList_Scenes, 0, &entry), "model");
    REFUSED(pk_model_entry(model, 9, 0, &entry), "list");
    REFUSED(pk_model_entry(model, PkList_Scenes, pk_model_count(model, PkList_Scenes), &entry), "index");
    REFUSED(pk_model_entry(model, PkList_Scenes, 0, nullptr), "entry");
    REFUSED(pk_world_new(nullptr, "meeting", 1, PkBodies_Engine), "model");
    REFUSED(pk_world_new(model, "meeting", 1, 9), "bodies");
    REFUSED(pk_world_restore(model, nullptr, 0), "damaged");
    assert(pk_model_count(nullptr, 0) == 0 && pk_model_count(model, 9) == 0);
    assert(pk_model_entry(model, PkList_Actions, 1, &entry) && entry.name == std::string("Shake hands"));
}

// `who` is nobody, or else the world is null.
static void nobody(PkWorld *world, uint32_t who, const char *words) {
    PkIndividual individual;
    PkIntent intent;
    PkBody body;
    PkView view;
    double value;
    size_t count;
    REFUSED(pk_set_role(world, who, PkRole_Player), words);
    REFUSED(pk_place(world, who, 0, 0, 0), words);
    REFUSED(pk_perform(world, 0, "greet", who), words);
    REFUSED(pk_report(world, who, "greet", 0), words);
    REFUSED(pk_individual(world, who, &individual), words);
    REFUSED(pk_intent(world, who, &intent), words);
    REFUSED(pk_body(world, who, &body), words);
    REFUSED(pk_view(world, 0, who, &view), words);
    REFUSED(pk_feeling(world, 0, "trust", who, &value), words);
    REFUSED(pk_options(world, who, nullptr, 0, &count), words);
}

static void worlds(PkWorld *world) {
    PkEvent event;
    PkChoice best;
    PkBody body;
    uint32_t who;
    size_t count;
    double value;
    REFUSED(pk_advance(nullptr, 1), "world");
    REFUSED(pk_advance(world, NAN), "seconds");
    REFUSED(pk_add(world, nullptr, "marine", &who), "id");
    REFUSED(pk_find(world, "marine", nullptr), "answer");
    REFUSED(pk_sense(world, 0, nullptr, 2), "others");
    REFUSED(pk_set_role(world, 0, 9), "role");
    REFUSED(pk_feeling(world, 0, "envy", PK_NOBODY, &value), "envy");
    REFUSED(pk_options(world, 0, nullptr, 2, &count), "options");
    REFUSED(pk_world_save(world, nullptr), "length");
    REFUSED(pk_event(world, pk_event_count(world), &event), "index");
    REFUSED(pk_event_json(world, 0), "index");
    assert(pk_time(nullptr) == 0 && pk_count(nullptr) == 0 && pk_event_count(nullptr) == 0);
    assert(pk_options(world, 0, &best, 1, &count) && count > 1 && best.gain > 0);
    assert(pk_feeling(world, 0, "anger", PK_NOBODY, &value));
    assert(pk_place(world, 3, 8, 9, 90) && pk_body(world, 3, &body) && body.x == 8 && body.y == 9);
}

int main(int, char **arguments) {
    PkModel *model = pk_model_open(arguments[1]);
    PkWorld *world = pk_world_new(model, "argument", 1, PkBodies_BuiltIn);
    assert(world && std::strchr(pk_version(), '.'));
    models(model);
    pk_model_free(model);
    nobody(nullptr, 1, "world");
    nobody(world, 4, "no individual");
    nobody(world, PK_NOBODY, "no individual");
    worlds(world);
    pk_world_free(world);
    pk_world_free(nullptr);
    pk_model_free(nullptr);
}
