// Makes the calls in a file, as tests/suite/engines/script.rs does, and prints each answer as JSON.
//
//   Drive.exe MODEL SCENE CALLS

using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using PeopleKit;

static class Drive
{
    static Model model;
    static World world;

    static void Main(string[] arguments)
    {
        model = Model.Read(File.ReadAllBytes(arguments[0]));
        world = World.Start(model, arguments[1], 7, Bodies.Engine);
        Console.OutputEncoding = new System.Text.UTF8Encoding(false);
        foreach (string line in File.ReadLines(arguments[2]))
        {
            try { Console.WriteLine(Answer(line.Split('\t'))); }
            catch (PeopleKitException) { Console.WriteLine(Json("refused")); }
        }
    }

    static string Answer(string[] words)
    {
        switch (words[0])
        {
            case "add": world.Add(words[1], words[2]); break;
            case "role": world.SetRole(world.Find(words[1]), (Role)Enum.Parse(typeof(Role), words[2], true)); break;
            case "perform": world.Perform(world.Find(words[1]), words[2], world.Find(words[3])); break;
            case "report": world.Report(world.Find(words[1]), words[2], world.Find(words[3])); break;
            case "reload": using (World old = world) world = World.Restore(model, old.Save()); GC.Collect(); break;
            case "advance": return List(world.Advance(Number(words[1])).Select(Checked));
            case "ask": return State(world.Find(words[1]), world.Find(words[2]));
            case "sense":
                var others = new List<Sense>();
                for (int at = 2; at < words.Length; at += 3)
                {
                    string how = words[at + 2];
                    bool sees = how == "both" || how == "sees", hears = how == "both" || how == "hears";
                    others.Add(new Sense(world.Find(words[at]), Number(words[at + 1]), sees, hears));
                }
                world.Sense(world.Find(words[1]), others.ToArray(), others.Count);
                break;
        }
        return Json("done");
    }

    // An event's JSON, if its fields say the same.
    static string Checked(Happening one, int index)
    {
        string json = world.EventAsJson(index);
        string[] parts = { one.Kind.ToString().ToLowerInvariant(), Id(one.Who), Id(one.Other), one.Action };
        bool agrees = parts.All(part => part == null || json.Contains(Json(part))) && one.Time <= world.Time;
        return agrees ? json : Json("a field differs");
    }

    static string State(int who, int other)
    {
        Individual own = world.Individual(who);
        Intent intent = world.Intent(who);
        View view = world.View(who, other);
        var feelings = Enum.GetValues(typeof(Feeling)).Cast<Feeling>();
        var options = world.Options(who, 1000).Select(one => List(new object[] { one.Action, Id(one.Target), one.Gain }.Select(Json)));
        var fields = new Dictionary<string, string>
        {
            ["time"] = Json(world.Time), ["person"] = Json(own.Person), ["prefab"] = Json(own.Prefab),
            ["role"] = Json(own.Role), ["kind"] = Json(intent.Kind), ["other"] = Json(Id(intent.Other)),
            ["action"] = Json(intent.Action), ["clip"] = Json(intent.Clip),
            ["metres"] = intent.Kind == IntentKind.Idle ? "null" : Json(intent.Metres),
            ["ends"] = intent.Action == null ? "null" : Json(intent.Ends),
            ["view"] = List(new[] { Json(view.Affinity), Json(view.Dominance) }),
            ["feelings"] = List(feelings.Select(feeling => Json(world.Feeling(who, feeling, other)))),
            ["options"] = List(options),
        };
        return "{" + string.Join(",", fields.Select(field => Json(field.Key) + ":" + field.Value)) + "}";
    }

    static string Id(int who) => who == World.Nobody ? null : world.Individual(who).Id;

    static double Number(string word) => double.Parse(word, CultureInfo.InvariantCulture);

    static string List(IEnumerable<string> items) => "[" + string.Join(",", items) + "]";

    static string Json(object value)
    {
        if (value == null) return "null";
        if (value is double) return ((double)value).ToString("G17", CultureInfo.InvariantCulture);
        string text = value is Enum ? value.ToString().ToLowerInvariant() : (string)value;
        Func<char, string> spelt = c => c < ' ' ? "\\u" + ((int)c).ToString("x4") : c == '"' || c == '\\' ? "\\" + c : c.ToString();
        return "\"" + string.Concat(text.Select(spelt)) + "\"";
    }
}
