// As much of Unity's interface as the package's sample uses, so that the sample can be compiled.

using System;

namespace UnityEngine
{
    public class Object
    {
        public string name;
        public static T Instantiate<T>(T original, Transform parent) where T : Object => original;
    }

    public class GameObject : Object
    {
        public Transform transform;
        public T GetComponentInChildren<T>() => default(T);
    }

    public class MonoBehaviour : Object { public Transform transform; }
    public class Transform { public Vector3 localPosition; public Quaternion localRotation; }
    public class TextAsset { public byte[] bytes; }
    public class Animator { public void CrossFadeInFixedTime(string state, float seconds) { } }
    public class TooltipAttribute : Attribute { public TooltipAttribute(string text) { } }
    public static class Time { public static float deltaTime; }
    public static class Debug { public static void LogWarning(object message) { } }

    public struct Vector3
    {
        public Vector3(float x, float y, float z) { }
        public static Vector3 Lerp(Vector3 from, Vector3 to, float share) => to;
    }

    public struct Quaternion
    {
        public static Quaternion Euler(float x, float y, float z) => default(Quaternion);
        public static Quaternion Slerp(Quaternion from, Quaternion to, float share) => to;
    }
}
