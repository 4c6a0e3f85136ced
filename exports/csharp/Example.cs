// Plays a scene with People Kit's own bodies, and prints the same acts as `peoplekit simulate --log`.
// Half way through it saves the world, and goes on from what it saved.
//
//   Example.exe MODEL SCENE SEED SECONDS

using System;
using System.Text;
using PeopleKit;

static class Example
{
    const int FramesASecond = 50;

    static int Main(string[] arguments)
    {
        ulong seed;
        int seconds;
        if (arguments.Length != 4 || !ulong.TryParse(arguments[2], out seed) || !int.TryParse(arguments[3], out seconds))
        {
            Console.Error.WriteLine("usage: Example.exe MODEL SCENE SEED SECONDS");
            return 2;
        }
        Console.OutputEncoding = new UTF8Encoding(false);
        try
        {
            using (Model model = Model.Open(arguments[0]))
            {
                byte[] saved;
                using (World world = World.Start(model, arguments[1], seed, Bodies.BuiltIn))
                {
                    Play(world, seconds / 2);
                    saved = world.Save();
                }
                using (World world = World.Restore(model, saved)) Play(world, seconds - seconds / 2);
            }
            return 0;
        }
        catch (PeopleKitException refusal)
        {
            Console.Error.WriteLine(refusal.Message);
            return 1;
        }
    }

    // At each frame a game would put its characters at world.Body(who), playing world.Intent(who).Clip.
    static void Play(World world, int seconds)
    {
        for (int frame = 0; frame < seconds * FramesASecond; frame++)
        {
            var events = world.Advance(1.0 / FramesASecond);
            for (int index = 0; index < events.Count; index++)
            {
                if (events[index].Kind == EventKind.Act) Console.WriteLine(world.EventAsJson(index));
            }
        }
    }
}
