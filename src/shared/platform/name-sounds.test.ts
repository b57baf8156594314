import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { soundsOf, wordsOf } from './name-sounds.ts';

/** Model-labelled. Commas part the names, and spaces part the spellings of one name. */
const GROUPS = `
  Lakshmi Laxmi लक्ष्मी લક્ષ્મી, Chaudhary Choudhari Chowdhary ચૌધરી चौधरी, Pooja Puja पूजा, Sanjay Sanjai संजय,
  Agarwal Agrawal Aggarwal अग्रवाल, Deshpande देशपांडे, Dnyaneshwar Gyaneshwar Jnaneshwar ज्ञानेश्वर,
  Rutuja Rituja ऋतुजा, Krishna Krushna કૃષ્ણ कृष्णा, Singh सिंह ਸਿੰਘ, Mehta મહેતા मेहता, Aishwarya ऐश्वर्या,
  Shweta Sweta Swetha श्वेता, Zaveri Jhaveri ઝવેરી, Gaikwad Gayakwad गायकवाड, Chopra चोपड़ा,
  Preeti Priti Preethy प्रीति, Kamla Kamala कमला, Pune पुणे, Ahmedabad Ahmadabad अहमदाबाद,
  Rina Reena रीना, Ravi रवि, Rani रानी, Renu रेणु, Amit अमित, Sumit Sumeet सुमित, Mina Meena મીના, Mona मोना,
  Patel પટેલ, Patil पाटील, Sunil Suneel सुनील, Sonal સોનલ, Nita Neeta नीता, Gita Geeta Geetha गीता,
  Rohan रोहन, Rohini रोहिणी, Panna पन्ना, Kamal कमल, Komal कोमल, Kiran किरण, Karan करण, Mita Meeta મીતા,
  Jignesh જીજ્ઞેશ જિગ્નેશ, Pradnya Pragya Pragna प्रज्ञा, Nagnath नागनाथ, Rajni Rajani रजनी,
  Amruta Amrita अमृता, Hrishikesh Rushikesh Rishikesh ऋषिकेश, Trupti Tripti तृप्ति, Mrunal Mrinal मृणाल,
  Shruti Sruthi श्रुति, Dhruv ધ્રુવ, Varun वरुण, Rupa Roopa रूपा, Aditya आदित्य, Amey अमेय,
  Narendra Narender नरेंद्र नरेन्द्र, Surendra Surinder सुरेंद्र, Mahendra મહેન્દ્ર, Mahesh महेश, Mukesh मुकेश,
  Prakash Parkash प्रकाश, Pradeep Pardeep Pradip प्रदीप, Shraddha Shradha श्रद्धा, Sharda Sharada शारदा,
  Vipin Bipin विपिन બિપિન, Vinod Binod विनोद, Bhavna Bhawana ભાવના, Gaurav Gourav गौरव, Saurabh Sourabh सौरभ,
  Falguni Phalguni ફાલ્ગુની, Dixit Dikshit दीक्षित, Meenakshi Minaxi મીનાક્ષી, Saxena Saksena सक्सेना,
  Sonia Soniya Sonya सोनिया, Priya प्रिया, Priyanka प्रियंका, Riya Ria रिया, Shreya श्रेया, Jaya जया, Jiya Jia जिया,
  Vijay Vijai विजय, Ajay अजय, Jayesh જયેશ, Payal पायल, Piyush Peeyush पीयूष, Shyam श्याम, Seema Sima सीमा,
  Divya दिव्या, Vidya Vidhya विद्या, Jyoti Jyothi ज्योति, Vaishali वैशाली, Sayali Saili सायली, Neha नेहा,
  Snehal स्नेहल, Mehak Mahak महक, Rehman Rahman रहमान, Mohammed Mohammad मोहम्मद, Mohan मोहन, Sarah Sara सारा,
  Isha Esha ईशा, Usha उषा, Asha Aasha आशा, Ambika अंबिका अम्बिका, Champa चंपा, Anjali अंजलि, Ankit अंकित,
  Siddharth Sidharth सिद्धार्थ, Vitthal Vithal विठ्ठल, Chhaya Chaya छाया, Kishore Kishor किशोर, Harsh हर्ष,
  Harsha हर्षा, Srinivas Shreeniwas श्रीनिवास, Omkar ओंकार Onkar, Poonam Punam पूनम, Swati Svati स्वाती,
  Verma Varma वर्मा, Sharma शर्मा, Pandey Pande पांडे पाण्डेय, Dubey Dube दुबे, Tiwari Tiwary तिवारी,
  Goel Goyal गोयल, Jain जैन, Shah શાહ, Sinha सिन्हा, Desai દેસાઈ, Naik Nayak नाईक, Rao Rav राव, Deo Dev देव,
  Chauhan Chouhan चौहान, Chavan चव्हाण, Jadhav जाधव, Yadav यादव, Kulkarni कुलकर्णी, Bhosale Bhosle भोसले,
  Kamble कांबळे, More मोरे, Mhatre म्हात्रे, Joshi जोशी, Doshi દોશી, Bhatt Bhat ભટ્ટ, Bhatia भाटिया,
  Rathore Rathor राठौड़, Arora अरोड़ा, Trivedi ત્રિવેદી, Vyas વ્યાસ, Qureshi Kureshi कुरेशी, Jha झा,
  Reddy Reddi రెడ్డి, Sanghvi Sanghavi સંઘવી, D'Souza Dsouza, Gandhi ગાંધી, Solanki સોલંકી,
  Farhan फ़रहान, Shrivastava Srivastav श्रीवास्तव, Upadhyay Upadhyaya उपाध्याय,
  Bina Beena બીના, Veena Vina वीणा, Dhara ધારા, Dara दारा, Ram राम, Rama रमा,
  Mumbai मुंबई, Nashik Nasik नाशिक, Jalgaon जळगाव जलगांव, Kolhapur कोल्हापूर, Jaipur जयपुर, Indore इंदौर,
  Vadodara વડોદરા, Surat સુરત, Mehsana Mahesana મહેસાણા, Rajkot રાજકોટ, Nagpur नागपूर, Dehradun देहरादून,
  Chandigarh चंडीगढ़, Junagadh જૂનાગઢ, Aurangabad औरंगाबाद, Ajmer अजमेर, Thane ठाणे, Bhavnagar ભાવનગર
`
  .split(',')
  .map((group) => group.trim().split(/\s+/));

/** The first spelling of the typed name, then that of the different name that it finds. */
const KNOWN_COLLISIONS = ['Bina Veena', 'Veena Bina', 'Dhara Dara', 'Dara Dhara'];

const keysOf = (text) => wordsOf(text).flatMap(soundsOf);

const matches = (typedKeys, storedKeys) =>
  typedKeys.some((key) => storedKeys.some((kept) => (key.length >= 5 ? kept.startsWith(key) : kept === key)));

const finds = (typed, stored) => matches(keysOf(typed), keysOf(stored));

describe('soundsOf', () => {
  it('lets every spelling of a name find every other', () => {
    const misses = GROUPS.flatMap((group) =>
      group.flatMap((typed) =>
        group.filter((stored) => !finds(typed, stored)).map((stored) => `${typed} ${stored}`),
      ),
    );
    expect(misses).toEqual([]);
  });

  it('keeps different names apart', () => {
    const names = GROUPS.map((group) => ({ name: group[0], keys: group.flatMap(keysOf) }));
    const collisions = names.flatMap((typed) =>
      names
        .filter((stored) => stored !== typed && matches(typed.keys, stored.keys))
        .map((stored) => `${typed.name} ${stored.name}`),
    );
    expect(collisions).toEqual(KNOWN_COLLISIONS);
  });

  it.each([
    ['Laxmi', 'Lakshmiben'],
    ['Rina', 'રીનાબેન'],
    ['कमला', 'Kamlaben'],
    ['Mahesh', 'મહેશભાઈ'],
    ['रमेश', 'Rameshchandra'],
  ])('lets %s find %s', (typed, stored) => {
    expect(finds(typed, stored)).toBe(true);
  });

  it.each(['', 'r', 'x', 'र', '123', "'", '李明', '्'])('has no key for "%s"', (word) => {
    expect(soundsOf(word)).toEqual([]);
  });

  it('gives a few short, distinct keys for any junk', () => {
    const indian = fc.integer({ min: 0x900, max: 0xd7f }).map((point) => String.fromCodePoint(point));
    const ambiguous = fc.constantFrom('ड़', 'gn', 'ore', 'ben', 'ष्ण', 'a', 'h', 'y', 'R', 'A');
    const units = ['binary', 'grapheme-ascii', indian, ambiguous] as const;
    const junk = fc.oneof(...units.map((unit) => fc.string({ unit, maxLength: 200, size: 'max' })));
    fc.assert(
      fc.property(junk, (text) => {
        for (const keys of [text, ...wordsOf(text)].map(soundsOf)) {
          expect(keys.length).toBeLessThanOrEqual(4);
          expect(keys).toEqual([...new Set(keys)].filter((key) => /^[A-Z]{2,24}$/.test(key)));
        }
      }),
      { seed: 1, numRuns: 1000 },
    );
  });
});

describe('wordsOf', () => {
  it('splits at punctuation and spaces, but not at apostrophes or combining marks', () => {
    expect(wordsOf(' R.K. D’Souza-Shāh,लक्ष्मी  ચૌધરી')).toEqual([
      'r',
      'k',
      "d'souza",
      'shah',
      'लक्ष्मी',
      'ચૌધરી',
    ]);
    expect(wordsOf(" .-' ")).toEqual([]);
  });
});
