package dev.wordyard.library.lists;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.wordyard.core.ErrorCode;
import dev.wordyard.library.files.Unreadable;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.apache.commons.csv.CSVFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ListReaderTest {
    /** Entries as "term=definition" between slashes. */
    private static String entries(ParsedList list) {
        return list.entries().stream()
                .map(entry -> entry.term() + (entry.definition().isEmpty() ? "" : "=" + entry.definition()))
                .collect(Collectors.joining(" / "));
    }

    private static ParsedList read(String text) {
        return ListReader.read(text.replace('¶', '\n').replace('⇥', '\t'), Choices.NONE);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "owl¶sea lion¶fox¶yak¶emu",
                "owl, sea lion, fox, yak, emu",
                "owl,sea lion,fox,yak,emu",
                "owl; sea lion; fox; yak; emu;",
                "owl, sea lion, fox, yak, and emu.",
                "owl, sea lion, fox,¶yak, emu",
                "owl,¶sea lion,¶fox,¶yak,¶emu",
                "owl⇥sea lion⇥fox⇥yak⇥emu",
                "1. owl¶2. sea lion¶3. fox¶4. yak¶5. emu",
                "1. owl 2. sea lion 3. fox 4. yak 5. emu",
                "1) owl, 2) sea lion, 3) fox, 4) yak, 5) emu",
                "Week 3¶¶1. owl        4. yak¶2. sea lion   5. emu¶3. fox",
                "1.⇥owl⇥2.⇥sea lion¶3.⇥fox⇥4.⇥yak¶5.⇥emu",
                "owl (n.)¶sea lion (noun)¶fox (n, v)¶yak [jæk]¶emu /ˈiːmjuː/ (n)",
                "a) owl¶b) sea lion¶c) fox¶d) yak¶e) emu",
                "- owl¶- sea lion¶- fox¶- yak¶- emu",
                "-owl¶-sea lion¶-fox¶-yak¶-emu",
                "1,owl¶2,sea lion¶3,fox¶4,yak¶5,emu",
                "owl¶¶sea lion¶¶fox¶¶yak¶¶emu",
                "Word¶owl¶sea lion¶fox¶yak¶emu",
                "Animals:¶owl¶sea lion¶fox¶yak¶emu",
                "Animals¶¶owl¶sea lion¶fox¶yak¶emu",
                "Week 3: Animals¶owl¶sea lion¶fox¶yak¶emu",
                "Spelling words¶Name: ______¶owl, sea lion, fox, yak, emu",
                "Animals: owl, sea lion, fox, yak, emu",
                "\"owl\"¶\"sea lion\"¶\"fox\"¶\"yak\"¶\"emu\"",
                "[\"owl\", \"sea lion\", \"fox\", \"yak\", \"emu\"]"
            })
    void readsBareWords(String text) {
        assertThat(entries(read(text))).isEqualTo("owl / sea lion / fox / yak / emu");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Term: owl¶Definition: A night bird¶¶Term: sea lion¶Definition: It barks: loudly¶¶Term: fox¶Definition: A red hunter",
                "Unit 3¶Word: owl¶Clue: A night bird¶Word: sea lion¶Clue: It barks: loudly¶Word: fox¶Clue: A red hunter",
                "Q: A night bird¶A: owl¶¶Q: It barks: loudly¶A: sea lion¶¶Q: A red hunter¶A: fox",
                "1. **owl**¶   - **Definition:** A night bird¶   - **Example:** An owl hooted.¶2. **sea lion**¶"
                        + "   - **Definition:** It barks: loudly¶   - **Example:** A sea lion swam.¶3. **fox**¶"
                        + "   - **Definition:** A red hunter",
                "### 1. owl¶Meaning: A night bird¶### 2. sea lion¶Meaning: It barks: loudly¶### 3. fox¶Meaning: A red hunter",
                "owl - A night bird¶*Example:* An owl hooted.¶sea lion - It barks: loudly¶fox - A red hunter¶*Example:* A fox ran.",
                "owl - A night bird¶The owl hooted.¶sea lion - It barks: loudly¶  *Sea lions swim.*¶fox - A red hunter¶> It ran.",
                "owl - A night bird (e.g. An owl hooted.)¶sea lion - It barks: loudly Example: A sea lion swam¶fox - A red hunter \"Foxes run\"",
                "owl⇥A night bird – Owls hoot.¶sea lion⇥It barks: loudly¶fox⇥A red hunter | The fox ran.",
                "owl - A night bird¶Meaning: búho¶sea lion - It barks: loudly¶Meaning: otario¶fox - A red hunter¶Meaning: zorro",
                "**owl** (noun) – A night bird¶**sea lion** (noun) – It barks: loudly¶**fox** (noun/verb) – A red hunter",
                "1. owl - A night bird   3. fox - A red hunter¶2. sea lion - It barks: loudly   4. fox - A red hunter",
                "owl⇥sea lion⇥fox¶A night bird⇥It barks: loudly⇥A red hunter",
                "Word,owl,sea lion,fox¶Clue,A night bird,It barks: loudly,A red hunter"
            })
    void readsEntriesThatAreNotOneToALine(String text) {
        assertThat(entries(read(text))).isEqualTo("owl=A night bird / sea lion=It barks: loudly / fox=A red hunter");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " ==> ", quoteCharacter = '\0', textBlock = """
            owl ==> owl
            "ratio: part to part": a comparison¶sum: a total ==> ratio: part to part=a comparison / sum=a total
            emu¶ant¶bee¶cow¶pig¶hen¶**owl**: a bird¶**fox**: a hunter ==> emu / ant / bee / cow / pig / hen / owl=a bird / fox=a hunter
            '## Beasts¶owl¶сова¶¶fox¶лиса¶¶yak¶як ==> owl=сова / fox=лиса / yak=як
            owl = búho *The owl hoots.* (Ulula.)¶fox = zorro _a fox ran by_¶cow = vaca ==> owl=búho / fox=zorro / cow=vaca
            owl = a bird of the genus *Strix or Bubo*¶fox = the beast *Vulpes vulpes* ==> owl=a bird of the genus Strix or Bubo / fox=the beast Vulpes vulpes
            <details><summary>owl</summary>¶сова¶</details>¶<details><summary>fox</summary>¶лиса¶</details>¶<details><summary>yak</summary>¶як¶</details> ==> owl=сова / fox=лиса / yak=як
            '## owl¶Meaning: búho¶- Owls hoot.¶- It flew.¶## fox¶Meaning: zorro¶- It ran.¶- So sly.¶## cow¶Meaning: vaca¶- It moos. ==> owl=búho / fox=zorro / cow=vaca
            owl¶[aʊl]¶сова¶fox¶[fɒks]¶лиса¶yak¶[jæk]¶як ==> owl=сова / fox=лиса / yak=як
            Hund⇥Hunde⇥dog¶Eule⇥Eulen⇥owl¶Katze⇥Katzen⇥cat ==> Hund=dog / Eule=owl / Katze=cat
            owl - сова¶fox-лиса¶yak  як¶cow - корова ==> owl=сова / fox=лиса / yak=як / cow=корова
            "owl": "búho",¶"fox": "zorro" ==> owl=búho / fox=zorro
            ebb, n. - low tide¶flow, v. - to move ==> ebb=low tide / flow=to move
            ,owl,búho¶,fox,zorro¶,cow,vaca ==> owl=búho / fox=zorro / cow=vaca
            ```json¶{"owl": "búho", "fox": "zorro"}¶``` ==> owl=búho / fox=zorro
            Word,Meaning,Unit¶owl,,1¶fox,,2 ==> owl / fox
            bee⇥biː¶pig⇥pɪɡ ==> bee / pig
            wise⇥adj. Wise as an owl¶sly⇥adj. Sly as a fox ==> wise=adj. Wise as an owl / sly=adj. Sly as a fox
            No⇥English⇥German¶1⇥owl⇥Eule¶2⇥fox⇥Fuchs¶3⇥cow⇥Kuh ==> owl=Eule / fox=Fuchs / cow=Kuh
            - owl = búho.¶- Down to earth.¶- fox = zorro.¶- cat = gato. ==> owl=búho. / Down to earth. / fox=zorro. / cat=gato.
            - owl¶> un búho¶> o lechuza¶- fox¶> zorro, o raposo¶- sea lion¶> un león de mar ==> owl=un búho o lechuza / fox=zorro, o raposo / sea lion=un león de mar
            \\1. owl 猫头鹰¶2\\. fox 狐狸¶家畜¶1000. cow 牛¶1001. pig 猪 ==> owl=猫头鹰 / fox=狐狸 / cow=牛 / pig=猪
            1, owl - a bird¶2, fox - a hunter, red ==> owl=a bird / fox=a hunter, red
            1) owl-a night bird¶2) fox-a red hunter¶3) yak-ox¶4) cow-a farm beast ==> owl=a night bird / fox=a red hunter / yak=ox / cow=a farm beast
            owl⇥сова¶fox⇥лиса¶sea lion морской лев¶yak⇥як ==> owl=сова / fox=лиса / sea lion=морской лев / yak=як
            Owl: a bird¶Fox:¶Yak:¶Emu:¶Ant:¶Cow: it moos ==> Owl=a bird / Fox / Yak / Emu / Ant / Cow=it moos
            owl: сова⇥fox: лиса¶yak: як⇥cat: кот ==> owl=сова / fox=лиса / yak=як / cat=кот
            big - small⇥groß - klein¶hot - cold⇥heiß - kalt ==> big - small=groß - klein / hot - cold=heiß - kalt
            Word,Clue,,Word,Clue¶owl,a bird,,yak,an ox¶fox,a hunter,,, ==> owl=a bird / fox=a hunter / yak=an ox
            sign,sound¶猫,ㄇㄠ¶狗,ㄍㄡ¶鱼,ㄩ ==> 猫=ㄇㄠ / 狗=ㄍㄡ / 鱼=ㄩ
            id,beast,name,level¶b1,owl,búho,A1¶b2,fox,zorro,A2 ==> owl=búho / fox=zorro
            meaning_es,wordType,englishWord¶búho,noun,owl¶correr,verb,run ==> owl=búho / run=correr
            go;went;идти¶see;saw;видеть¶eat;ate;есть ==> go=идти / see=видеть / eat=есть
            owl⇥noun¶fox⇥noun¶yak⇥noun¶emu⇥noun ==> owl / fox / yak / emu
            owl - a bird¶emu - a runner¶¶Cattle¶yak - an ox¶cow - it moos ==> owl=a bird / emu=a runner / yak=an ox / cow=it moos
            {"units": [{"name": "Beasts", "cards": [["owl", "búho"], ["fox", "zorro"], ["cat", "gato"], ["cow", "vaca"]]}]} ==> owl=búho / fox=zorro / cat=gato / cow=vaca
            {"Birds": {"owl": "búho", "hen": "gallina"}, "Beasts": {"fox": "zorro"}} ==> owl=búho / hen=gallina / fox=zorro
            {"owl": {"pos": "n", "meaning": {"es": "búho"}}, "fox": {"pos": "n", "meaning": {"es": "zorro"}}} ==> owl=búho / fox=zorro
            owl:¶a bird of the night¶>Owls hoot.¶--¶fox:¶a red hunter¶>A fox ran.¶--¶yak:¶a hairy ox¶>Yaks graze. ==> owl=a bird of the night / fox=a red hunter / yak=a hairy ox
            猫¶māo¶cat¶¶狗¶gǒu¶dog¶¶鱼¶yú¶fish ==> 猫=cat / 狗=dog / 鱼=fish
            owl: A bird. It hoots.¶fox: A hunter. It runs.¶yak: An ox. It grazes. ==> owl=A bird. It hoots. / fox=A hunter. It runs. / yak=An ox. It grazes.
            búho (owl)¶león marino (sea lion)¶zorro(fox)¶猫（cat） ==> búho=owl / león marino=sea lion / zorro=fox / 猫=cat
            marée (f)¶flot (m)¶Hund (-e) ==> marée (f) / flot (m) / Hund (-e)
            owl (bird)¶emu (bird)¶fox (beast)¶yak (beast) ==> owl (bird) / emu (bird) / fox (beast) / yak (beast)
            ebb /ɛb/ marea baja¶flow (v) fluir¶sea lion [siː laɪən] (n.) león marino ==> ebb=marea baja / flow=fluir / sea lion=león marino
            ebb n. 退潮,衰退¶flow /fləʊ/ v.流动,流出¶tide潮汐,潮流 ==> ebb=退潮,衰退 / flow=流动,流出 / tide=潮汐,潮流
            owl == búho¶fox <=> zorro¶yak ---> yak ==> owl=búho / fox=zorro / yak=yak
            -owl: a bird¶-fox: a hunter¶🦬 yak: an ox ==> owl=a bird / fox=a hunter / yak=an ox
            owl значит сова¶fox значит лиса¶yak значит як¶cat значит кот¶ant значит муравей¶bee значит пчела ==> owl=сова / fox=лиса / yak=як / cat=кот / ant=муравей / bee=пчела
            owl - [aʊl] - сова¶fox - [fɒks] - лиса¶yak - [jæk] - як ==> owl=сова / fox=лиса / yak=як
            owl -> búho -> aʊl¶fox -> zorro -> fɒks¶cat -> gato -> kæt ==> owl=búho / fox=zorro / cat=gato
            owl#sowa¶sea lion#lew morski ==> owl=sowa / sea lion=lew morski
            Beasts,Állatok magyar¶owl,bagoly¶fox,róka¶cow,tehén ==> owl=bagoly / fox=róka / cow=tehén
            der Hund, -e = dog¶die Tür -en - door¶das Kind, -er = child ==> der Hund, -e=dog / die Tür -en=door / das Kind, -er=child
            owl - a bird¶fox - a hunter¶**Cattle**¶yak - an ox¶cow - it moos ==> owl=a bird / fox=a hunter / yak=an ox / cow=it moos
            '## owl¶A bird of the night.¶- barn owl¶- snowy owl¶## fox¶A red hunter of hens.¶- fennec ==> owl=A bird of the night. / fox=A red hunter of hens.
            owl---a bird¶fox---a hunter ==> owl=a bird / fox=a hunter
            owl сова¶sea lion морской лев¶fox 狐狸 ==> owl=сова / sea lion=морской лев / fox=狐狸
            owl¶сова¶fox¶лиса¶yak¶як ==> owl=сова / fox=лиса / yak=як
            C++ - A language¶C# - A language ==> C++=A language / C#=A language
            Deutsch,Türkçe¶Eule,baykuş ==> Eule=baykuş
            Deutsch,tysk¶Eule,ugle ==> Deutsch=tysk / Eule=ugle
            pl|g|ex_pl|tr¶sowa|f|To jest sowa.|baykuş¶lis|m|To jest lis.|tilki ==> sowa=baykuş / lis=tilki
            зверь⇥по-нашему¶owl⇥сова¶fox⇥лиса¶yak⇥як ==> owl=сова / fox=лиса / yak=як
            **Beast**⇥**Says**¶owl⇥hoot¶cow⇥moo¶cat⇥mew ==> owl=hoot / cow=moo / cat=mew
            Beast | Says¶---|---¶owl | hoot¶cow | moo ==> owl=hoot / cow=moo
            Birds¶| Bird | Says |¶|-|-|¶| owl | hoot |¶¶## Cattle¶| Beast | Says |¶|-|-|¶| cow | moo | ==> owl=hoot / cow=moo
            owl⇥⇥a bird¶fox⇥see dog⇥a hunter¶yak⇥⇥an ox ==> owl=a bird / fox=a hunter / yak=an ox
            owl⇥An owl hoots⇥búho¶fox⇥The fox runs⇥zorro ==> owl=búho / fox=zorro
            猫,māo,cat¶狗,gǒu,dog¶鱼,yú,fish ==> 猫=cat / 狗=dog / 鱼=fish
            owl: a bird¶Seen in: woods¶fox: a hunter¶Seen in: towns¶yak: an ox¶Seen in: Tibet ==> owl=a bird / fox=a hunter / yak=an ox
            bank: a shore¶bank: a lender¶bank: a row¶owl: a bird ==> bank=a shore / bank=a lender / bank=a row / owl=a bird
            English: owl¶German: Eule¶English: fox¶German: Fuchs¶English: cow¶German: Kuh ==> owl=Eule / fox=Fuchs / cow=Kuh
            **owl: a bird**¶**fox: a** hunter¶**yak:** an ox ==> owl=a bird / fox=a hunter / yak=an ox
            '# Beasts¶Some that we saw on the way.¶## owl¶¶A bird of the night.¶## Others¶* fox¶¶  A red hunter of hens. ==> owl=A bird of the night. / fox=A red hunter of hens.
            {"unit1": [{"id": 1, "es": "búho", "en": ["owl", "eagle owl"]}], "unit2": [{"en": "fox", "es": "zorro"}]} ==> búho=owl, eagle owl / zorro=fox
            Word,Translation,,,Unit¶owl,sowa,,,1¶hoot,,hukać,,1¶wise,,,mądry,2¶emu,,,,3 ==> owl=sowa / hoot=hukać / wise=mądry / emu
            Türkçe;İngilizcesi;Örnek (İngilizce)¶baykuş;owl;It hoots.¶tilki;fox;It runs. ==> baykuş=owl / tilki=fox
            |Noun|Sense|¶|-|-|¶|Eule|owl|¶¶|Verb|Past|Sense|¶|-|-|-|¶|gehen|ging|go|¶¶|Sense|Adverb|¶|-|-|¶|often|oft| ==> Eule=owl / gehen=go / oft=often
            **owl**: a bird¶¶- it hoots¶¶**fox**: a hunter¶¶**yak**: an ox¶¶cow: it moos ==> owl=a bird / fox=a hunter / yak=an ox / cow=it moos
            owl, fox ==> owl / fox
            owl,A night bird ==> owl=A night bird
            owl: A bird, nocturnal, wise ==> owl=A bird, nocturnal, wise
            owl,búho¶fox,zorro ==> owl=búho / fox=zorro
            owl,búho;fox,zorro;yak,yak ==> owl=búho / fox=zorro / yak=yak
            owl-сова¶fox-лиса ==> owl=сова / fox=лиса
            big,large, huge¶small,little, tiny ==> big=large, huge / small=little, tiny
            owl A night bird¶sealion It barks, and swims¶yak Ox ==> owl=A night bird / sealion=It barks, and swims / yak=Ox
            Owl It hoots¶Cow It moos ==> Owl=It hoots / Cow=It moos
            OWL a night bird¶FOX a red hunter ==> OWL=a night bird / FOX=a red hunter
            owl - a bird¶fox¶yak¶emu ==> owl=a bird / fox / yak / emu
            owl¶fox - a hunter¶yak - an ox ==> owl / fox=a hunter / yak=an ox
            owl - a bird¶fox: a hunter¶yak – an ox¶emu⇥a runner ==> owl=a bird / fox=a hunter / yak=an ox / emu=a runner
            E. coli - a germ¶T. rex - a lizard ==> E. coli=a germ / T. rex=a lizard
            1066 - Hastings¶1215 - Magna Carta ==> 1066=Hastings / 1215=Magna Carta
            3 little pigs¶7 dwarfs¶101 Dalmatians ==> 3 little pigs / 7 dwarfs / 101 Dalmatians
            Paris, France: A capital¶Lima, Peru: Another ==> Paris, France=A capital / Lima, Peru=Another
            noon: It is 12:00¶ratio: As in 1:2 ==> noon=It is 12:00 / ratio=As in 1:2
            less⇥True if a < b and b > c¶blank⇥Fill the ___ in, or ___¶times⇥As in 2*3*4 ==> less=True if a < b and b > c / blank=Fill the ___ in, or ___ / times=As in 2*3*4
            quote⇥"To be" is one¶inch⇥Written 1" ==> quote="To be" is one / inch=Written 1"
            word,A unit of language¶term,A part of the school year ==> word=A unit of language / term=A part of the school year
            New York¶San Marino¶Costa Rica¶United Arab Emirates ==> New York / San Marino / Costa Rica / United Arab Emirates
            -ology - the study of¶pre- - before ==> -ology=the study of / pre-=before
            English,Spanish¶owl,búho ==> owl=búho
            English,Russian,owl,сова¶English,Russian,fox,лиса¶English,Russian,yak,як ==> owl=сова / fox=лиса / yak=як
            lead (metal) - It is heavy¶and/or - Either, or both¶f(n) - A function ==> lead (metal)=It is heavy / and/or=Either, or both / f(n)=A function
            Nitrogen (N) - A gas¶volt (V) - A unit¶ebb (N.) - Low water ==> Nitrogen (N)=A gas / volt (V)=A unit / ebb=Low water
            velocity (v) - Speed¶time (t) - Duration ==> velocity (v)=Speed / time (t)=Duration
            ebb (v) - To fall¶marée (f) - A tide ==> ebb=To fall / marée (f)=A tide
            ebb (v) - To fall¶low (adj) - Not high¶tide (C) - A rise ==> ebb=To fall / low=Not high / tide (C)=A rise
            owl/сова¶лиса/fox ==> owl=сова / лиса=fox
            and/or¶he/she¶km/h ==> and/or / he/she / km/h
            he / she - A pronoun¶on/off switch - A control ==> he / she=A pronoun / on/off switch=A control
            ebb /ɛb/ - Low water¶ice cream /aɪs kriːm/ - A dessert ==> ebb=Low water / ice cream=A dessert
            ice cream /aɪs kriːm/¶sea lion /siː laɪən/ ==> ice cream / sea lion
            give up (phrasal verb)¶look after (phrasal verb) ==> give up / look after
            rule: A law¶definition: What a word means¶example: A case in point ==> rule=A law / definition=What a word means / example=A case in point
            1. two - It follows 1. It is even¶2. three - It follows 2. It is odd ==> two=It follows 1. It is even / three=It follows 2. It is odd
            owl,"A bird¶Example: It hoots"¶fox,"A hunter¶Example: It runs" ==> owl=A bird Example: It hoots / fox=A hunter Example: It runs
            owl⇥A bird¶Example: It hoots¶¶fox⇥A hunter¶Example: It runs ==> owl=A bird Example: It hoots / fox=A hunter Example: It runs
            '#html:false¶The {{c1::owl::bird}} hunts at {{c2::night}}⇥ ==> owl=The ___ hunts at night
            """)
    void readsWhatWasMeant(String text, String expected) {
        assertThat(entries(read(text.replaceFirst("^'", "")))).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " ==> ", textBlock = """
            owl, fox¶yak, emu ==> WORDS_OR_PAIRS
            owl,fox,yak¶emu,ant,bee ==> WORDS_OR_COLUMNS
            owl fox yak emu ant ==> WORDS_OR_COLUMNS
            owl-Eule¶fox-Fuchs¶cow-Kuh¶dog-Hund¶cat-Katze¶ant-Ameise ==> WORDS_OR_PAIRS
            owl hibou¶fox renard¶cow vache¶dog chien¶cat chat¶ant fourmi ==> NO_SEPARATOR
            1/owl - a bird¶2/fox - a hunter¶3/yak - an ox ==> NO_SEPARATOR
            owl¶fox¶yak¶emu¶сова¶лиса¶як ==> NO_SEPARATOR
            owl_hibou¶fox+renard¶cow*vache¶dog¶cat¶ant ==> NO_SEPARATOR
            owl сова⇥a bird¶fox лиса⇥a hunter¶yak як⇥an ox ==> NO_SEPARATOR
            owl: means bird¶fox: means hunter¶cow: means beast¶dog: means pet¶cat: means mouser¶ant: means insect ==> NO_SEPARATOR
            owl a bird of the night¶fox a red hunter of hens ==> SPLIT_AT_SPACE
            a bird of the night⇥owl¶a red hunter of hens⇥fox ==> COLUMNS_SWAPPED
            owl⇥a bird⇥búho¶fox⇥a hunter⇥zorro ==> COLUMNS_IGNORED
            owl⇥fox⇥yak¶a night bird⇥a red hunter⇥a hairy ox ==> READ_ACROSS
            owl (n.) - a bird¶hoot (v.) - to call ==> ANNOTATIONS_DROPPED
            owl - a bird¶Example: Owls hoot¶fox - a hunter¶Example: Foxes run ==> ASIDES_SKIPPED
            """)
    void saysWhenItHadToGuess(String text, Note.Kind guess) {
        assertThat(read(text).notes()).extracting(Note::kind).containsExactly(guess);
    }

    @Test
    void keepsAnExportsRowsThatReadLikeExamples() {
        String text = """
                Heron;size: tall
                Heron at rest;Stands on one leg all day
                Otter;size: small
                Otter at play;Slides down the bank
                Camel;size: big
                Camel with a load;Crosses the sand by night
                """;

        assertThat(read(text).entries()).hasSize(6);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Eule Fuchs Kuh Hund Katze Ameise Biene Pferd Ziege Ente",
                "sówka lisiątko krówka szczenię kocię mrówka pszczoła koń kózka kaczę"
            })
    void readsTwoLanguagesOnAlternateLines(String translations) {
        List<String> terms = List.of("owl", "fox", "cow", "dog", "cat", "ant", "bee", "horse", "goat", "duck");
        List<String> others = List.of(translations.split(" ", -1));
        List<List<String>> pairs = Items.each(Items.below(10), at -> List.of(terms.get(at), others.get(at)));

        assertThat(ListFormsTest.pairs(read(String.join("¶", Items.each(pairs, pair -> String.join("¶", pair))))))
                .isEqualTo(pairs);
        assertThat(read(String.join("¶", terms) + "¶" + String.join("¶", others))
                        .entries())
                .hasSize(20);
    }

    @ParameterizedTest
    @CsvSource({"'%s', '%s;%s'", "'%s', '%s %s'", "'%s - %s', '%s;%s'", "'%s // %s', '%s: %s'", "'%s,%s', '%s (%s)'"})
    void readsAListThatChangesFormPartWay(String first, String second) {
        List<List<String>> pairs = Items.each(
                Items.below(14),
                at -> List.of(
                        "word" + (char) ('a' + at), at < 8 && first.equals("%s") ? "" : "слово" + (char) ('а' + at)));
        List<String> lines = Items.each(
                Items.below(14),
                at -> (at < 8 ? first : second).formatted(pairs.get(at).toArray()));

        assertThat(ListFormsTest.pairs(read(String.join("¶", lines)))).isEqualTo(pairs);
    }

    @Test
    void accountsForEveryRowThatIsNotACleanEntry() {
        ParsedList list =
                read("Birds,¶Term,Definition¶owl,\"A night¶bird\"¶¶emu,¶,A lost clue¶Owl,A night bird¶owl,A wise bird¶"
                        + "a".repeat(41) + ",Long¶tit," + "b".repeat(501));
        assertThat(list.notes())
                .extracting(note -> note.row() + " " + note.code())
                .containsExactly(
                        "1 title_skipped",
                        "2 header_skipped",
                        "5 blank_skipped",
                        "6 no_definition",
                        "7 no_term",
                        "8 repeat_skipped",
                        "9 repeated_term",
                        "10 term_too_long",
                        "11 definition_too_long");
        assertThat(list.notes().get(0).message()).isEqualTo("Row 1, \"Birds\", looks like a title and was skipped.");
        assertThat(list.entries()).hasSize(5);
    }

    @Test
    void refusesWhatIsNoList() {
        assertRefused(" ¶", ErrorCode.NO_ENTRIES);
        assertRefused("Term,Definition¶", ErrorCode.NO_ENTRIES);
        assertRefused("<?xml version='1.0'?><quiz/>", ErrorCode.NO_ENTRIES);
        assertRefused("[{\"term\": \"owl\"", ErrorCode.DAMAGED_FILE);
        assertRefused(
                "The owl hunts at night, when the mice are out in the fields.¶It flies without a sound, and its prey never hears it coming.",
                ErrorCode.NOT_A_LIST);
        assertRefused(
                IntStream.range(0, 501).mapToObj(index -> "item" + index).collect(Collectors.joining("¶")),
                ErrorCode.TOO_MANY_ENTRIES);
    }

    private static void assertRefused(String text, ErrorCode reason) {
        assertThatExceptionOfType(Unreadable.class)
                .isThrownBy(() -> read(text).withinLimit())
                .extracting(Unreadable::code)
                .isEqualTo(reason);
    }

    @Property(seed = "31")
    void readsBackWhatACsvLibraryWrites(
            @ForAll("lists") List<List<String>> list, @ForAll("delimiters") char delimiter, @ForAll boolean headed) {
        CSVFormat format = CSVFormat.EXCEL.builder().setDelimiter(delimiter).get();
        String rows = list.stream().map(pair -> format.format(pair.toArray())).collect(Collectors.joining("\r\n"));
        String text = (headed ? format.format("Term", "Definition") + "\r\n" : "") + rows;
        assertThat(ListFormsTest.pairs(ListReader.read(text, Choices.NONE))).isEqualTo(list);
    }

    @Provide
    Arbitrary<Character> delimiters() {
        return Arbitraries.of(',', ';', '\t');
    }

    @Provide
    Arbitrary<List<List<String>>> lists() {
        Arbitrary<String> word =
                Arbitraries.strings().withChars("bcdkmouéжя").ofMinLength(3).ofMaxLength(8);
        Arbitrary<String> punctuated = Combinators.combine(
                        word, Arbitraries.of("", "", ",", ";", ":", " -", "\"", " ="))
                .as(String::concat);
        Arbitrary<String> term = word.list().ofMinSize(1).ofMaxSize(2).map(words -> String.join(" ", words));
        Arbitrary<String> definition =
                punctuated.list().ofMinSize(3).ofMaxSize(9).map(words -> String.join(" ", words));
        return Combinators.combine(term, definition)
                .as((one, other) -> List.of(one, other))
                .list()
                .ofMinSize(2)
                .ofMaxSize(12)
                .uniqueElements(pair -> pair.get(0));
    }
}
