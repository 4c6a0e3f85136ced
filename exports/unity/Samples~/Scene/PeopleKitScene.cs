using System;
using PeopleKit;
using UnityEngine;

/// <summary>
/// Plays a scene exactly as People Kit's preview does, with your own characters. Each needs an Animator
/// that has the states "idle", "walk", "sit" and "kneel", and one named after each action's clip.
/// </summary>
public sealed class PeopleKitScene : MonoBehaviour
{
    [Tooltip("The exported .xml file")]
    public TextAsset model = null;
    public string scene = "";
    public uint seed = 1;
    [Tooltip("Each is found by the name that the model's table gives a Person, or else by that Person's id")]
    public GameObject[] prefabs = { };

    World world;
    GameObject[] characters;
    string[] playing;

    void Start()
    {
        using (Model read = Model.Read(model.bytes)) world = World.Start(read, scene, seed, Bodies.BuiltIn);
        characters = new GameObject[world.Count];
        playing = new string[world.Count];
        for (int who = 0; who < world.Count; who++)
        {
            Individual individual = world.Individual(who);
            string wanted = individual.Prefab ?? individual.Person;
            GameObject prefab = Array.Find(prefabs, one => one.name == wanted);
            if (prefab == null)
            {
                Debug.LogWarning("There is no prefab called " + wanted);
                continue;
            }
            characters[who] = Instantiate(prefab, transform);
            Show(who, 1);
        }
    }

    void Update()
    {
        if (world == null) return;
        world.Advance(Time.deltaTime);
        for (int who = 0; who < characters.Length; who++)
        {
            // Bodies move ten times a second, so each character eases after theirs.
            if (characters[who] != null) Show(who, 12 * Time.deltaTime);
        }
    }

    void OnDestroy() => world?.Dispose();

    void Show(int who, float share)
    {
        Body body = world.Body(who);
        Transform place = characters[who].transform;
        place.localPosition = Vector3.Lerp(place.localPosition, new Vector3((float)body.X, 0, (float)body.Y), share);
        Quaternion facing = Quaternion.Euler(0, 90 - (float)body.Facing, 0);
        place.localRotation = Quaternion.Slerp(place.localRotation, facing, share);

        Intent intent = world.Intent(who);
        string clip = intent.Kind == IntentKind.Perform ? intent.Clip
            : body.Posture == Posture.Sitting ? "sit"
            : body.Posture == Posture.Kneeling ? "kneel"
            : body.Speed > 0 ? "walk" : "idle";
        if (clip != playing[who])
        {
            playing[who] = clip;
            characters[who].GetComponentInChildren<Animator>().CrossFadeInFixedTime(clip, 0.2f);
        }
    }
}
